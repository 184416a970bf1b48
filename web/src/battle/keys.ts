import { type Command, commands } from "./commands";
import type { Desk } from "./desk";

const keyNames = new Map([
  [" ", "Space"],
  ["ArrowLeft", "←"],
  ["ArrowRight", "→"],
  ["ArrowUp", "↑"],
  ["ArrowDown", "↓"],
  ["Escape", "Esc"],
]);

export function keyName(key: string): string {
  return keyNames.get(key) ?? key;
}

/** Whether the focused control has a use of its own for the key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("input:not([type=range]), select")) return true;
  return key === " " && target.matches("button, summary");
}

/** Listens until the function that it returns is called. */
export function listenForKeys(desk: Desk): () => void {
  const listening = new AbortController();
  const pressed = (event: KeyboardEvent) => {
    const chord = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (chord || desk.dialog.value || isTaken(event)) return;
    const key = event.key.length === 1 ? event.key.toUpperCase().replace("=", "+") : event.key;
    const command = Object.values<Command>(commands).find((each) => each.key === key);
    if (!command) return;
    event.preventDefault();
    command.run(desk);
  };
  // A button that was clicked with the mouse gives up the focus, or it would take the next press of the space bar.
  const clicked = ({ detail }: MouseEvent) => {
    const focused = document.activeElement;
    if (detail > 0 && focused instanceof HTMLElement && focused.matches("button, summary")) focused.blur();
  };
  addEventListener("keydown", pressed, listening);
  addEventListener("click", clicked, listening);
  return () => listening.abort();
}
