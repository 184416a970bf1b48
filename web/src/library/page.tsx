import { useSignal } from "@preact/signals";
import { Search } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { api, describeFailure } from "../api/client";
import type { Library, MissionEntry, ServerInfo } from "../api/protocol";
import logo from "../logo.svg";
import { Failure, Loading, needsToken, Spinner, WatchOnly } from "../ui/states";
import { tell } from "../ui/toast";
import { useAnswer } from "../ui/use_answer";
import { addressOf } from "../watch/link";
import { MissionCard } from "./mission_card";
import { RecordingTable } from "./recording_table";
import "./library.css";

const refreshMilliseconds = 3000;

function Shelves({ library, server, filter }: { library: Library; server: ServerInfo; filter: string }) {
  const opening = useSignal<string | undefined>(undefined);
  const matches = ({ name, path }: { name: string; path: string }) =>
    `${name} ${path}`.toLowerCase().includes(filter.toLowerCase());

  async function open({ id }: MissionEntry) {
    opening.value = id;
    try {
      location.assign(addressOf({ ...(await api.open(id)), latest: true }));
    } catch (failure) {
      tell(describeFailure(failure));
      opening.value = undefined;
    }
  }

  const cards = (kind: MissionEntry["kind"]) =>
    library.missions
      .filter((mission) => mission.kind === kind && matches(mission))
      .map((mission) => (
        <MissionCard
          key={mission.id}
          mission={mission}
          busy={opening.value === mission.id}
          onOpen={server.operator && !opening.value ? () => open(mission) : undefined}
        />
      ));
  const [missions, samples] = [cards("mission"), cards("sample")];
  const recordings = library.recordings.filter(matches);
  const noMatch = filter && <p class="empty">Nothing here matches “{filter}”.</p>;
  return (
    <div class="shelves">
      <div>
        {!server.operator && <p class="note">You can watch any battle listed here. {needsToken}</p>}
        <h2>
          Missions <small>in {server.folder}</small>
        </h2>
        <div class="cards">{missions}</div>
        {missions.length === 0 &&
          (noMatch || (
            <p class="empty">
              This folder has no missions yet. Make one with <code>sitrep new NAME</code>, or try a sample.
            </p>
          ))}
        {samples.length > 0 && <h2>Samples</h2>}
        <div class="cards">{samples}</div>
      </div>
      <div>
        <h2>Battles and recordings</h2>
        {recordings.length > 0 ? (
          <RecordingTable recordings={recordings} />
        ) : (
          noMatch || (
            <p class="empty">
              Each battle that you start is recorded and listed here, beside any in this folder from{" "}
              <code>sitrep run --record</code>.
            </p>
          )
        )}
      </div>
    </div>
  );
}

export function LibraryPage({ server }: { server: ServerInfo }) {
  const { value, failure, retry } = useAnswer(api.library);
  const filter = useSignal("");
  useEffect(() => {
    document.title = "Sitrep";
    const timer = setTimeout(() => document.hidden || retry(), refreshMilliseconds);
    addEventListener("visibilitychange", retry);
    return () => {
      clearTimeout(timer);
      removeEventListener("visibilitychange", retry);
    };
  });
  return (
    <main class="library">
      <header>
        <img src={logo} alt="" width={36} height={36} />
        <div>
          <h1>Sitrep</h1>
          <p>Watch a battle, rewind it, and ask why.</p>
        </div>
        {value && failure && (
          <span class="chip warning" role="status">
            <Spinner /> Reconnecting…
          </span>
        )}
        {!server.operator && <WatchOnly />}
        <label class="search">
          <Search size={15} />
          <input
            type="search"
            placeholder="Find a mission or battle"
            aria-label="Find a mission or battle"
            onInput={(event) => {
              filter.value = event.currentTarget.value;
            }}
          />
        </label>
      </header>
      {value && <Shelves library={value} server={server} filter={filter.value} />}
      {!value && failure && <Failure title="The library cannot be listed" text={failure} retry={retry} />}
      {!value && !failure && <Loading text="Reading the folder" />}
    </main>
  );
}
