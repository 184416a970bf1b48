import { render } from "preact";

render(<h1>Sitrep</h1>, document.body);
