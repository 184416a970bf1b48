import { useComputed, useSignal } from "@preact/signals";
import { TriangleAlert, Trophy, X } from "lucide-preact";
import type { Diagnostic } from "../api/protocol";
import { DiagnosticList } from "../ui/diagnostics";
import { tinted } from "../ui/marks";
import { Spinner } from "../ui/states";
import { counted } from "../ui/wording";
import { useDesk } from "./desk";

function Connection() {
  const { stream, frame } = useDesk().session;
  const waiting = useComputed(() => !frame.value).value;
  const broken = stream.state.value === "reconnecting";
  if (!broken && !waiting) return null;
  return (
    <p class={broken ? "banner glass warning" : "banner glass"} role="status">
      <Spinner /> {broken ? "The connection was lost. Reconnecting…" : "Waiting for the battle…"}
    </p>
  );
}

function Result() {
  const { session } = useDesk();
  const { battle, cast } = session;
  const ending = session.ending.value;
  if (!ending) return null;
  const { winner, reason } = ending;
  return (
    <p class="banner glass result" role="status" style={tinted(cast.teamColour(winner))}>
      <Trophy size={18} />
      <b>{winner === null ? "A draw" : `Victory for ${cast.sideName(battle.teams[winner].side)}`}</b>
      on {reason}, at {cast.clock(session.status.value?.last_tick ?? 0)}
    </p>
  );
}

function Faults() {
  const diagnostics = useDesk().session.diagnostics.value;
  const dismissed = useSignal<Diagnostic[] | undefined>(undefined);
  if (diagnostics.length === 0 || dismissed.value === diagnostics) return null;
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  return (
    <section class={errors > 0 ? "faults glass error" : "faults glass"} role="alert">
      <header>
        <TriangleAlert size={16} />
        <b>{errors > 0 ? `The edit has ${counted(errors, "error")}` : "The mission has warnings"}</b>
        <span>{errors > 0 && "This battle carries on with the last version that loaded."}</span>
        <button
          type="button"
          class="tool"
          aria-label="Dismiss"
          onClick={() => {
            dismissed.value = diagnostics;
          }}
        >
          <X size={16} />
        </button>
      </header>
      <DiagnosticList diagnostics={diagnostics} />
    </section>
  );
}

export function Banners() {
  return (
    <div class="banners">
      <Connection />
      <Result />
      <Faults />
    </div>
  );
}
