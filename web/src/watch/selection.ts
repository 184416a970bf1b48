import { none, rowOf, type Snapshot } from "../api/snapshot";
import type { Selection } from "./link";

/** The selected squad's row, or that of the selected actor's squad, or `none`. */
export function squadRowOf(snapshot: Snapshot, selection?: Selection): number {
  if (!selection) return none;
  if ("actor" in selection) return snapshot.actors.squad[rowOf(snapshot, selection.actor)] ?? none;
  const { team, number } = snapshot.squads;
  return team.findIndex((each, row) => each === selection.team && number[row] === selection.squad);
}

export function isAbsent(snapshot: Snapshot, selection: Selection): boolean {
  return "actor" in selection && rowOf(snapshot, selection.actor) === none;
}

export function squadSelection({ squads }: Snapshot, squadRow: number): Selection {
  return { team: squads.team[squadRow], squad: squads.number[squadRow] };
}

/** The actors' rows. */
export function membersOf({ actors }: Snapshot, squadRow: number): number[] {
  const rows: number[] = [];
  if (squadRow === none) return rows;
  for (let row = actors.squad.indexOf(squadRow); row >= 0; row = actors.squad.indexOf(squadRow, row + 1))
    rows.push(row);
  return rows;
}

/** The row that stands for the selection, or `none`. A squad is where its leader is: the others may be far behind. */
export function leadingRow(snapshot: Snapshot, selection?: Selection): number {
  if (!selection) return none;
  return rowOf(
    snapshot,
    "actor" in selection ? selection.actor : snapshot.squads.leader[squadRowOf(snapshot, selection)],
  );
}

/** The rows of the living actors that are selected. */
export function selectedRows(snapshot: Snapshot, selection?: Selection): number[] {
  if (selection && "actor" in selection) return [rowOf(snapshot, selection.actor)].filter((row) => row !== none);
  return membersOf(snapshot, squadRowOf(snapshot, selection));
}
