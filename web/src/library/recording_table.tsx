import { GitBranch } from "lucide-preact";
import type { RecordingEntry } from "../api/protocol";
import { clock } from "../watch/cast";
import { addressOf } from "../watch/link";

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function Row({ recording }: { recording: RecordingEntry }) {
  const { id, name, path, modified, live, seconds, winner, seed, branched_at: fork, settings, error } = recording;
  return (
    <a href={error ? undefined : addressOf({ battle: id })}>
      <strong class="clipped">{name}</strong>
      <span class="outcome">
        {live && <span class="chip live">Live</span>}
        {winner && <span class="clipped">won by {winner}</span>}
        {!error && <time>{clock(seconds)}</time>}
      </span>
      <code class="clipped">{path}</code>
      <small>{dates.format(1000 * modified)}</small>
      {!error && (
        <small class="making clipped">
          {fork !== null && (
            <b>
              <GitBranch size={11} /> branched at {clock(fork)} ·{" "}
            </b>
          )}
          {[`seed ${seed}`, ...[...settings].reverse()].join(" · ")}
        </small>
      )}
      {error && <span class="fault">{error}</span>}
    </a>
  );
}

export function RecordingTable({ recordings }: { recordings: RecordingEntry[] }) {
  // Live battles' files change all the time, and their rows must not swap places under the pointer.
  const live = recordings.filter((each) => each.live).sort((one, other) => one.id.localeCompare(other.id));
  return (
    <ul class="recordings">
      {[...live, ...recordings.filter((each) => !each.live)].map((recording) => (
        <li key={recording.id}>
          <Row recording={recording} />
        </li>
      ))}
    </ul>
  );
}
