import { api, describeFailure } from "../api/client";
import { none } from "../api/snapshot";
import { needsToken } from "../ui/states";
import { tell } from "../ui/toast";
import { addressOf, type OverlayName } from "../watch/link";
import { squadRowOf, squadSelection } from "../watch/selection";
import type { Desk } from "./desk";

const skipSeconds = 5;
const slideShare = 0.08;
const zoomFactor = 1.5;
const turnRadians = Math.PI / 8;

export interface Command {
  label: string;
  /** A KeyboardEvent's `key`, with letters in capitals. */
  key?: string;
  run(desk: Desk): void;
}

const skip = (seconds: number) => (desk: Desk) =>
  desk.session.seek(desk.session.tick + seconds * desk.session.battle.tick_rate);

const slide = (right: number, up: number) => (desk: Desk) => {
  desk.session.tracking.value = false;
  desk.view.value?.rig.slide(right * slideShare, up * slideShare);
};

function adjustCamera(part: "range" | "bearing" | "tilt", change: (value: number) => number): Command["run"] {
  return ({ view }) => view.value?.rig.glide({ [part]: change(view.value.rig.destination[part]) });
}

/** The playhead stops on a sample, which may be a little before the mark that it was sent to. */
function toMark({ session }: Desk, forwards: boolean): void {
  const ticks = session.inquiries.timeline.value?.marks.map((mark) => mark.tick) ?? [];
  const margin = session.battle.tick_rate;
  const tick = forwards
    ? ticks.find((each) => each > session.tick + margin)
    : ticks.findLast((each) => each < session.tick - margin);
  if (tick !== undefined) session.seek(tick);
}

function nextSquad(desk: Desk): void {
  const snapshot = desk.session.frame.value;
  if (!snapshot?.squads.count) return;
  const row = squadRowOf(snapshot, desk.session.selection.value);
  desk.show(squadSelection(snapshot, row === none ? 0 : (row + 1) % snapshot.squads.count));
}

function follow({ session: { tracking, selection } }: Desk): void {
  if (selection.value) tracking.value = !tracking.value;
  else tell("Select a soldier or a squad to follow.");
}

/** Why no branch can start here, if none can. */
export function obstacleToBranch({ session }: Desk): string | undefined {
  if (!session.connected.value) return "The server is not connected.";
  if (!session.operator.value) return needsToken;
  return session.ending.value ? "The battle is over. Go back to an earlier moment to play on from it." : undefined;
}

function branch(desk: Desk): void {
  const obstacle = obstacleToBranch(desk);
  if (obstacle) tell(obstacle);
  else desk.dialog.value = "branch";
}

async function copyLink(desk: Desk): Promise<void> {
  const { tick, battle } = desk.session;
  const address = new URL(addressOf({ ...desk.link(), seconds: tick / battle.tick_rate }), location.href).href;
  try {
    await navigator.clipboard.writeText(address);
    tell(`Copied a link to ${desk.session.cast.clock(tick)}.`);
  } catch {
    // A page that is served over plain HTTP to another machine has no clipboard.
    prompt("Copy this link:", address);
  }
}

function restart(desk: Desk): void {
  api.restart(desk.session.battle.id).then(
    ({ battle }) => location.assign(addressOf({ ...desk.link(), battle, latest: true, selection: undefined })),
    (failure) => tell(describeFailure(failure)),
  );
}

const overlay = (name: OverlayName, label: string, key: string): Command => ({
  label,
  key,
  run: ({ session }) => session.toggle(name),
});

/** Everything that a button or a key can do. The help sheet lists these groups. */
export const commandGroups = {
  Time: {
    play: { label: "Play or pause", key: " ", run: ({ session }) => session.playOrPause() },
    stepBack: { label: "Step back", key: ",", run: ({ session }) => session.send({ do: "step", back: true }) },
    step: { label: "Step forward", key: ".", run: ({ session }) => session.send({ do: "step" }) },
    back: { label: `Back ${skipSeconds} seconds`, key: "ArrowLeft", run: skip(-skipSeconds) },
    on: { label: `Forward ${skipSeconds} seconds`, key: "ArrowRight", run: skip(skipSeconds) },
    faster: { label: "Faster", key: "ArrowUp", run: ({ session }) => session.changeSpeed(1) },
    slower: { label: "Slower", key: "ArrowDown", run: ({ session }) => session.changeSpeed(-1) },
    lastMark: { label: "Previous mark", key: "[", run: (desk) => toMark(desk, false) },
    nextMark: { label: "Next mark", key: "]", run: (desk) => toMark(desk, true) },
    start: { label: "To the start", key: "Home", run: ({ session }) => session.seek(0) },
    end: { label: "To the end, or live", key: "End", run: ({ session }) => session.seekEnd() },
  },
  Camera: {
    up: { label: "Pan up", key: "W", run: slide(0, 1) },
    left: { label: "Pan left", key: "A", run: slide(-1, 0) },
    down: { label: "Pan down", key: "S", run: slide(0, -1) },
    right: { label: "Pan right", key: "D", run: slide(1, 0) },
    turnLeft: { label: "Turn left", key: "Q", run: adjustCamera("bearing", (bearing) => bearing - turnRadians) },
    turnRight: { label: "Turn right", key: "E", run: adjustCamera("bearing", (bearing) => bearing + turnRadians) },
    zoomIn: { label: "Zoom in", key: "+", run: adjustCamera("range", (range) => range / zoomFactor) },
    zoomOut: { label: "Zoom out", key: "-", run: adjustCamera("range", (range) => range * zoomFactor) },
    tilt: { label: "From above, or tilted", key: "T", run: adjustCamera("tilt", (tilt) => (tilt > 0.1 ? 0 : 0.8)) },
    overview: { label: "Whole map", key: "0", run: ({ view }) => view.value?.go(view.value.rig.overview()) },
    follow: { label: "Follow the selection", key: "F", run: follow },
  },
  Overlays: {
    routes: overlay("routes", "Routes", "1"),
    tasks: overlay("tasks", "Tasks", "2"),
    sight: overlay("sight", "Sight", "3"),
    knowledge: overlay("knowledge", "Knowledge", "4"),
    deaths: overlay("deaths", "Deaths", "5"),
  },
  Battle: {
    nextSquad: { label: "Next squad", key: "N", run: nextSquad },
    deselect: { label: "Clear the selection", key: "Escape", run: ({ session }) => session.select(undefined) },
    branch: { label: "Play on from here", key: "B", run: branch },
    copyLink: { label: "Copy a link to this moment", key: "C", run: copyLink },
    panel: {
      label: "Show or hide the panel",
      key: "I",
      run: ({ panelOpen }) => {
        panelOpen.value = !panelOpen.value;
      },
    },
    help: {
      label: "Help",
      key: "?",
      run: ({ dialog }) => {
        dialog.value = "help";
      },
    },
    restart: { label: "Fight again from the start", run: restart },
    stop: {
      label: "Stop the battle and keep its recording",
      run: ({ session }) => api.stop(session.battle.id).catch((failure) => tell(describeFailure(failure))),
    },
  },
} satisfies Record<string, Record<string, Command>>;

const { Time, Camera, Overlays, Battle } = commandGroups;
export const commands = { ...Time, ...Camera, ...Overlays, ...Battle };
