import { computed, effect } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { api } from "../api/client";
import type { Start } from "../api/stream";
import { Failure, Loading } from "../ui/states";
import { tell } from "../ui/toast";
import { useAnswer } from "../ui/use_answer";
import { addressOf, type Link, libraryAddress } from "../watch/link";
import { Session } from "../watch/session";
import { BranchDialog } from "./branch_dialog";
import { Desk, DeskContext } from "./desk";
import { Forces } from "./forces";
import { Header } from "./header";
import { HelpDialog } from "./help_dialog";
import { Inspector } from "./inspector";
import { listenForKeys } from "./keys";
import { MapArea } from "./map_area";
import { Transport } from "./transport";
import "./battle.css";

/** Browsers limit how often an address may be rewritten. */
const addressMilliseconds = 200;

const movedNews = {
  reload: "The mission changed, so the battle began again.",
  restart: "The battle began again.",
  replace: "The recording was replaced.",
};

async function load(id: string) {
  const [battle, cells] = await Promise.all([api.description(id), api.cells(id)]);
  return { battle, terrain: { ...battle.terrain, grounds: battle.grounds, cells } };
}

/** Keeps the address true to the page: with the moment while paused, and without while playing. */
function keepAddress(session: Session): () => void {
  const address = computed(() => {
    const tick = session.moment.value?.tick;
    if (tick === undefined) return undefined;
    return addressOf({
      ...session.link(),
      seconds: session.playing.value ? undefined : tick / session.battle.tick_rate,
    });
  });
  let own = location.hash;
  const rewrite = (hash: string) => {
    // A link that has just been followed is in the address before its `hashchange` comes, and must stay there.
    if (location.hash !== own) return;
    history.replaceState(null, "", hash);
    own = location.hash;
  };
  return effect(() => {
    const hash = address.value;
    const timer = hash ? setTimeout(() => rewrite(hash), addressMilliseconds) : undefined;
    return () => clearTimeout(timer);
  });
}

/** One reading of a battle from the server. `start` overrides the link's moment. */
interface Opening {
  link: Link;
  start?: Start;
}

type Reopen = (opening: Opening) => void;

function attend(desk: Desk, reopen: Reopen): () => void {
  const { session } = desk;
  document.title = `${session.battle.name} · Sitrep`;
  const endings = [
    listenForKeys(desk),
    keepAddress(session),
    session.complaint.subscribe((complaint) => complaint && tell(complaint.text)),
    session.moved.subscribe((moved) => {
      if (!moved) return;
      tell(movedNews[moved.cause]);
      reopen({
        link: { ...desk.link(), battle: moved.battle, latest: moved.cause !== "replace", selection: undefined },
      });
    }),
    session.outdated.subscribe((outdated) => outdated && reopen({ link: desk.link(), start: session.playhead })),
  ];
  return () => {
    for (const end of endings) end();
    session.close();
  };
}

function Unavailable({ text, retry }: { text: string; retry?: () => void }) {
  return (
    <Failure title="This battle cannot be shown" text={text} retry={retry}>
      <a class="button" href={libraryAddress}>
        Go to the library
      </a>
    </Failure>
  );
}

type ReadingProps = Opening & { reopen: Reopen };

function Workspace({ link, start, reopen, battle, terrain }: ReadingProps & Awaited<ReturnType<typeof load>>) {
  const desk = useMemo(() => new Desk(new Session(battle, terrain, link, start)), []);
  useLayoutEffect(() => attend(desk, reopen), []);
  const { session, dialog, panelOpen } = desk;
  const closeDialog = () => {
    dialog.value = undefined;
  };
  if (session.failure.value) return <Unavailable text={session.failure.value} />;
  return (
    <DeskContext.Provider value={desk}>
      <main class="battle">
        <Header />
        <MapArea pose={link.pose} />
        {panelOpen.value && (session.selection.value ? <Inspector /> : <Forces />)}
        <Transport />
      </main>
      {dialog.value === "help" && <HelpDialog onClose={closeDialog} />}
      {dialog.value === "branch" && <BranchDialog onClose={closeDialog} />}
    </DeskContext.Provider>
  );
}

function Reading(props: ReadingProps) {
  const { value, failure, retry } = useAnswer(() => load(props.link.battle));
  if (failure) return <Unavailable text={failure} retry={retry} />;
  return value ? <Workspace {...props} {...value} /> : <Loading text="Laying out the battlefield" />;
}

export function BattlePage({ link }: { link: Link }) {
  const [{ count, opening }, setState] = useState<{ count: number; opening: Opening }>({ count: 0, opening: { link } });
  return <Reading key={count} {...opening} reopen={(next) => setState({ count: count + 1, opening: next })} />;
}
