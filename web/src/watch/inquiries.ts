import { computed, effect, signal } from "@preact/signals";
import { api, describeFailure, Refusal } from "../api/client";
import type { Explanation, Routes, Timeline } from "../api/protocol";
import { DeathLog, mostDeaths, recentDeaths } from "./death_log";
import type { Selection } from "./link";
import { Pacer } from "./pacer";
import { isAbsent } from "./selection";
import type { Session } from "./session";

/** Rests between questions, in milliseconds. Those that re-run the battle come seldom while it plays. */
const rests = { rerunPlaying: 1000, rerunPaused: 100, deaths: 200, timeline: 1000 };

export interface Answer {
  subject: Selection;
  /** Whether it was an actor that was not on the field. */
  absent: boolean;
  explanation?: Explanation;
  refusal?: string;
}

/** Keeps the answers that the stream does not carry up to date with the playhead. */
export class Inquiries {
  readonly timeline = signal<Timeline | undefined>(undefined);
  readonly routes = signal<Routes | undefined>(undefined);
  readonly deaths: DeathLog;
  /** About what is selected, though perhaps of a moment ago. It lapses when the actor dies or appears. */
  readonly answer = computed(() => {
    const answer = this.lastAnswer.value;
    const [subject, snapshot] = [this.session.selection.value, this.session.moment.value];
    if (!answer || !snapshot || answer.subject !== subject) return undefined;
    return answer.absent === isAbsent(snapshot, subject) ? answer : undefined;
  });

  private readonly lastAnswer = signal<Answer | undefined>(undefined);
  private readonly endings: (() => void)[] = [];

  constructor(private readonly session: Session) {
    const { battle, frame, moment, status, selection, playing } = session;
    this.deaths = new DeathLog(battle);
    const tick = computed(() => moment.value?.tick);
    const lastTick = computed(() => status.value?.last_tick);
    const deathCount = computed(() => frame.value?.teams.deaths.reduce((sum, deaths) => sum + deaths, 0));
    const showsRoutes = computed(() => session.shows("routes"));
    const deathsWanted = computed(() => (session.shows("deaths") ? mostDeaths : recentDeaths));
    // Re-running a large battle is slow, and must leave the server time to fight it.
    const rerunRest = (took: number) => (playing.value ? Math.max(rests.rerunPlaying, 2 * took) : rests.rerunPaused);

    this.keepFresh(
      [tick, selection],
      (took) => (this.answer.value ? rerunRest(took) : rests.rerunPaused),
      () => this.askWhy(),
    );
    this.keepFresh([tick, showsRoutes], rerunRest, async () => {
      this.routes.value = showsRoutes.value ? await api.routes(battle.id, session.tick) : undefined;
    });
    this.keepFresh(
      [deathCount, deathsWanted],
      () => rests.deaths,
      async (askAgain) => {
        const { tick } = session;
        await this.deaths.cover(tick, deathsWanted.value);
        if (this.deaths.lastTick < tick) askAgain();
      },
    );
    this.keepFresh(
      [lastTick],
      () => rests.timeline,
      async (askAgain) => {
        this.timeline.value = await api.timeline(battle.id);
        if (this.timeline.value.last_tick < (lastTick.value ?? 0)) askAgain();
      },
    );
  }

  close(): void {
    for (const end of this.endings) end();
  }

  /** Asks again whenever an input changes, once they all have values. */
  private keepFresh(
    inputs: { value: unknown }[],
    rest: (took: number) => number,
    ask: (askAgain: () => void) => Promise<void>,
  ): void {
    const pacer: Pacer = new Pacer(rest, () =>
      ask(() => pacer.want()).catch((failure) => {
        if (!(failure instanceof Refusal) || failure.passing) throw failure;
        this.session.complaint.value = { text: describeFailure(failure) };
      }),
    );
    const unsubscribe = effect(() => {
      if (inputs.map((input) => input.value).every((value) => value !== undefined)) pacer.want();
    });
    this.endings.push(unsubscribe, () => pacer.stop());
  }

  private async askWhy(): Promise<void> {
    const subject = this.session.selection.value;
    const snapshot = this.session.frame.value;
    if (!subject || !snapshot) return;
    const about = { subject, absent: isAbsent(snapshot, subject) };
    try {
      this.lastAnswer.value = { ...about, explanation: await api.why(this.session.battle.id, snapshot.tick, subject) };
    } catch (failure) {
      if (!(failure instanceof Refusal) || failure.passing) throw failure;
      this.lastAnswer.value = { ...about, refusal: describeFailure(failure) };
    }
  }
}
