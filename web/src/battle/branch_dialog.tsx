import { useSignal } from "@preact/signals";
import { GitBranch, Search } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { api, describeFailure, Refusal } from "../api/client";
import type { Diagnostic, Setting } from "../api/protocol";
import { DiagnosticList } from "../ui/diagnostics";
import { Dialog } from "../ui/dialog";
import { Loading, Spinner } from "../ui/states";
import { useAnswer } from "../ui/use_answer";
import { counted } from "../ui/wording";
import { addressOf } from "../watch/link";
import { useDesk } from "./desk";

const mostListed = 200;

interface RowProps {
  setting: Setting;
  /** What the user typed, if it differs from the present value. */
  changed?: string;
  /** Why the server refused it. */
  fault?: Diagnostic;
  onChange: (text: string) => void;
}

function SettingRow({ setting: { path, kind, value, unit, min, max, help }, changed, fault, onChange }: RowProps) {
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!fault) return;
    row.current?.querySelector("input")?.focus();
    row.current?.scrollIntoView({ block: "nearest" });
  }, [fault]);
  const text = changed ?? String(value);
  const numeric = {
    type: "number",
    step: kind === "whole_number" ? 1 : "any",
    min: min ?? undefined,
    max: max ?? undefined,
  };
  return (
    <div ref={row} class={changed === undefined ? "setting" : "setting changed"}>
      <span>
        <code>{path}</code>
        <small>{help.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</small>
        {fault && <small role="alert">{fault.message}</small>}
      </span>
      {changed !== undefined && <s>{String(value)}</s>}
      {kind === "flag" ? (
        <input
          type="checkbox"
          aria-label={path}
          checked={text === "true"}
          onChange={(event) => onChange(String(event.currentTarget.checked))}
        />
      ) : (
        <input
          {...(kind === "name" ? {} : numeric)}
          aria-label={path}
          aria-invalid={fault !== undefined}
          required
          value={text}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
      <small>{unit}</small>
    </div>
  );
}

const isAbout = ({ file }: Diagnostic, { path }: Setting) => file === `--set ${path}`;

export function BranchDialog({ onClose }: { onClose: () => void }) {
  const desk = useDesk();
  const { battle, cast } = desk.session;
  const [tick] = useState(desk.session.tick);
  useLayoutEffect(() => desk.session.holdAt(tick), []);
  const { value, failure } = useAnswer(() => api.settings(battle.id));
  const filter = useSignal("");
  const seed = useSignal(battle.seed);
  const changes = useSignal(new Map<Setting, string>());
  const refusal = useSignal<unknown>(undefined);
  const busy = useSignal(false);

  function change(setting: Setting, text: string) {
    const next = new Map(changes.value).set(setting, text);
    if (text === String(setting.value)) next.delete(setting);
    changes.value = next;
  }

  async function branch(event: SubmitEvent) {
    event.preventDefault();
    busy.value = true;
    // A name is quoted, so that YAML reads it as the text that was typed.
    const settings = [...changes.value].map(
      ([{ path, kind }, text]) => `${path}=${kind === "name" ? JSON.stringify(text) : text}`,
    );
    try {
      const made = await api.branch(battle.id, tick, { settings, seed: seed.value });
      location.assign(addressOf({ ...desk.link(), ...made, latest: true }));
    } catch (fault) {
      refusal.value = fault;
      busy.value = false;
    }
  }

  const words = filter.value.toLowerCase().split(/\s+/);
  const matching = (value?.settings ?? []).filter(({ path, help }) =>
    words.every((word) => `${path} ${help}`.toLowerCase().includes(word)),
  );
  // A change stays in sight whatever is searched for next.
  const listed = new Set([...matching.slice(0, mostListed), ...changes.value.keys()]);
  const diagnostics = refusal.value instanceof Refusal ? refusal.value.diagnostics : [];
  const unplaced = diagnostics.filter((each) => ![...listed].some((setting) => isAbout(each, setting)));
  const placedAny = unplaced.length < diagnostics.length;
  const needsNote =
    refusal.value !== undefined && (!placedAny || unplaced.some(({ severity }) => severity === "error"));
  return (
    <Dialog title={`Play on from ${cast.clock(tick, 1)}`} onClose={onClose}>
      <form class="branch" onSubmit={branch}>
        <p>A new battle carries on from this moment with your changes. This one stays as it is.</p>
        <label class="search">
          <Search size={15} />
          <input
            type="search"
            autofocus
            placeholder="Find a setting, such as damage or travel"
            aria-label="Find a setting"
            onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
            onInput={(event) => {
              filter.value = event.currentTarget.value;
            }}
          />
        </label>
        <div class="settings">
          {[...listed].map((setting) => (
            <SettingRow
              key={setting.path}
              setting={setting}
              changed={changes.value.get(setting)}
              fault={diagnostics.find((each) => isAbout(each, setting))}
              onChange={(text) => change(setting, text)}
            />
          ))}
          {!value && !failure && <Loading text="Reading the settings" />}
          {value && matching.length === 0 && <p class="empty">No setting matches “{filter.value}”.</p>}
          {matching.length > mostListed && <p class="empty">Search to see the other {matching.length - mostListed}.</p>}
        </div>
        {(failure || needsNote) && (
          <div class="note error" role="alert">
            {failure ?? describeFailure(refusal.value)}
            <DiagnosticList diagnostics={unplaced} />
          </div>
        )}
        <footer>
          <label title="Another seed gives the same moment other luck.">
            Seed{" "}
            <input
              inputMode="numeric"
              pattern="\d{1,20}"
              required
              value={seed.value}
              onInput={(event) => {
                seed.value = event.currentTarget.value;
              }}
            />
          </label>
          <span>{counted(changes.value.size, "change")}</span>
          <button type="submit" class="button primary" disabled={busy.value}>
            {busy.value ? <Spinner /> : <GitBranch size={16} />} Play on
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
