import { signal } from "@preact/signals";

const showMilliseconds = 4000;
const message = signal("");
let timer = 0;

/** A passing word at the foot of the page. It outlives a change of page. */
export function tell(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    message.value = "";
  }, showMilliseconds);
}

export function Toast() {
  return (
    <div class="toast" aria-live="polite">
      {message.value}
    </div>
  );
}
