import { ChevronLeft, CircleHelp, CircleStop, GitBranch, Link, PanelRight, RotateCcw } from "lucide-preact";
import logo from "../logo.svg";
import { WatchOnly } from "../ui/states";
import { addressOf, libraryAddress } from "../watch/link";
import { commands } from "./commands";
import { useDesk } from "./desk";
import { Scoreboard } from "./scoreboard";
import { Tool } from "./tool";

function Provenance() {
  const { battle, cast, live } = useDesk().session;
  const { parent, branched_at: fork, tick_rate } = battle;
  return (
    <p class="provenance">
      <span>{live.value ? "Live battle" : "Recording"}</span>
      <span>seed {battle.seed}</span>
      {fork !== null && (
        <a href={parent ? addressOf({ battle: parent, seconds: fork / tick_rate }) : undefined}>
          <GitBranch size={11} /> branched at {cast.clock(fork)}
        </a>
      )}
    </p>
  );
}

export function Header() {
  const { session, panelOpen } = useDesk();
  const connected = session.stream.state.value !== "connecting";
  return (
    <header class="top">
      <div class="title">
        <a class="home" href={libraryAddress} aria-label="Library" title="Library">
          <ChevronLeft size={16} />
          <img src={logo} alt="" width={26} height={26} />
        </a>
        <div>
          <h1 class="clipped">{session.battle.name}</h1>
          <Provenance />
        </div>
      </div>
      <Scoreboard />
      <div class="actions">
        {connected && !session.operator.value && <WatchOnly />}
        {session.operator.value && session.live.value && <Tool command={commands.stop} icon={CircleStop} />}
        {session.operator.value && <Tool command={commands.restart} icon={RotateCcw} />}
        <Tool command={commands.copyLink} icon={Link} />
        <Tool command={commands.help} icon={CircleHelp} />
        <Tool command={commands.panel} icon={PanelRight} pressed={panelOpen.value} />
      </div>
    </header>
  );
}
