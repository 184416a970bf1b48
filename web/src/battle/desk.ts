import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { BattleView } from "../scene/battle_view";
import type { Link, Selection } from "../watch/link";
import type { Session } from "../watch/session";

const panelKey = "sitrep.panel";
const panelOpen = signal(sessionStorage.getItem(panelKey) !== "hidden");
panelOpen.subscribe((open) => sessionStorage.setItem(panelKey, open ? "shown" : "hidden"));

/** What the parts of a battle's page share. */
export class Desk {
  /** Absent until the canvas exists, and in a browser that cannot draw it. */
  readonly view = signal<BattleView | undefined>(undefined);
  readonly dialog = signal<"help" | "branch" | undefined>(undefined);
  readonly panelOpen = panelOpen;

  constructor(readonly session: Session) {}

  /** The selection, the overlays and the camera, without a time. */
  link(): Link {
    return { ...this.session.link(), pose: this.view.value?.rig.destination };
  }

  /** Selects from a panel, where what is chosen may be off the screen. */
  show(selection: Selection): void {
    this.session.select(selection);
    this.pointAt(undefined);
    this.view.value?.reveal();
  }

  pointAt(actor: number | undefined): void {
    if (this.view.value) this.view.value.pointedAt.value = actor;
  }

  /** The properties of a button that stands for an actor. */
  actorButton(actor: number) {
    return {
      onClick: () => this.show({ actor }),
      onPointerEnter: () => this.pointAt(actor),
      onPointerLeave: () => this.pointAt(undefined),
    };
  }
}

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  return useContext(DeskContext) as Desk;
}
