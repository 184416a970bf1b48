import "@fontsource-variable/inter/wght.css";
import "./look/base.css";
import { render } from "preact";
import { App } from "./app";

render(<App />, document.body);
