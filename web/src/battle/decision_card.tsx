import { useSignal } from "@preact/signals";
import { Check, ChevronRight } from "lucide-preact";
import type { Decision, Option } from "../api/protocol";
import { percent, score } from "../ui/wording";
import { useDesk } from "./desk";

const optionsAtFirst = 4;

/** Returns a bar's place for any of these values, on an axis that takes in all of them and zero. */
function axisFor(values: number[]): (value: number) => { left: string; width: string } {
  const low = Math.min(0, ...values);
  const span = Math.max(0, ...values) - low || 1;
  return (value) => ({ left: percent((Math.min(0, value) - low) / span), width: percent(Math.abs(value) / span) });
}

/** The terms that every option has alike, and which so decide nothing. */
function sharedTerms(options: Option[]): string[] {
  const first = options.length > 1 ? options[0].terms : {};
  return Object.keys(first).filter((name) => options.every(({ terms }) => terms[name] === first[name]));
}

/**
 * A score has no natural zero. So the best option's bar is full, and each other falls short by its gap, measured against
 * the largest term that differs: a close call looks close.
 */
function barLengths(options: Option[], shared: string[]): (option: Option) => number {
  const gap = (option: Option) => options[0].score - option.score;
  const stakes = options.flatMap(({ terms }) => Object.entries(terms).filter(([name]) => !shared.includes(name)));
  const span = Math.max(...stakes.map(([, value]) => Math.abs(value)), ...options.map((option) => 1.05 * gap(option)));
  return (option) => 1 - gap(option) / (span || 1);
}

function Terms({ option, shared }: { option: Option; shared: string[] }) {
  const terms = Object.entries(option.terms).filter(([, value]) => value !== 0);
  const place = axisFor(terms.filter(([name]) => !shared.includes(name)).map(([, value]) => value));
  return (
    <dl class="terms">
      {terms.map(([name, value]) => (
        <div key={name}>
          <dt class="clipped">{name}</dt>
          <dd class="bar">
            {shared.includes(name) ? (
              <small>same for all</small>
            ) : (
              <i class={value < 0 ? "against" : "for"} style={place(value)} />
            )}
          </dd>
          <dd>{(value > 0 ? "+" : "") + score(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

export const anchorOf = (what: string) => `decision-${what}`;

/** A decision's options as ranked bars. Each opens to show its terms. */
export function DecisionCard({ decision: { what, heading, chosen, options } }: { decision: Decision }) {
  const desk = useDesk();
  const showsAll = useSignal(false);
  const shown = showsAll.value ? options : options.slice(0, optionsAtFirst);
  const shared = sharedTerms(options);
  const lengthOf = barLengths(shown, shared);
  return (
    <section class="decision" id={anchorOf(what)} aria-label={what}>
      <h3>{what}</h3>
      <p>{heading}.</p>
      {shown.map((option, rank) => (
        <details key={rank} open={rank === 0} class={option.name === chosen ? "chosen" : ""}>
          <summary
            onPointerEnter={() => desk.pointAt(option.actor ?? undefined)}
            onPointerLeave={() => desk.pointAt(undefined)}
          >
            <ChevronRight size={12} />
            <span class="name">
              <span class="clipped">{option.name}</span>
              {option.name === chosen && <Check size={13} aria-label="chosen" />}
            </span>
            <b>{score(option.score)}</b>
            {options.length > 1 ? (
              <span class="bar">
                <i style={{ width: percent(lengthOf(option)) }} />
              </span>
            ) : (
              <small>The only option.</small>
            )}
            {option.name !== chosen && <small>{option.verdict}</small>}
          </summary>
          <Terms option={option} shared={shared} />
          {option.actor !== null && (
            <button type="button" class="link more" {...desk.actorButton(option.actor)}>
              Select {option.name}
            </button>
          )}
        </details>
      ))}
      {options.length > shown.length && (
        <button
          type="button"
          class="link more"
          onClick={() => {
            showsAll.value = true;
          }}
        >
          {options.length - shown.length} more
        </button>
      )}
    </section>
  );
}
