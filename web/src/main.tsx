import "@fontsource-variable/inter/wght.css";
import "./look/base.css";
import { render } from "preact";
import { App } from "./app";

// A name that is cut short is given in full as a tip.
addEventListener("pointerover", ({ target }) => {
  const text = target instanceof Element && target.closest<HTMLElement>(".clipped");
  if (!text) return;
  if (text.scrollWidth > text.clientWidth) text.title = text.textContent;
  else text.removeAttribute("title");
});

render(<App />, document.body);
