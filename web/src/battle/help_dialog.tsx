import { Dialog } from "../ui/dialog";
import { type Command, commandGroups } from "./commands";
import { keyName } from "./keys";
import "./dialogs.css";

const pointer = [
  ["Select a soldier", "Click"],
  ["Select its squad", "Double-click"],
  ["Pan", "Drag"],
  ["Orbit", "Right-drag"],
  ["Zoom", "Wheel"],
];

export function HelpDialog({ onClose }: { onClose: () => void }) {
  const keys = Object.entries(commandGroups).map(([title, group]) => ({
    title,
    rows: Object.values<Command>(group).flatMap(({ label, key }) => (key ? [[label, keyName(key)]] : [])),
  }));
  return (
    <Dialog title="Keys and mouse" onClose={onClose}>
      <div class="help">
        {[...keys, { title: "Mouse", rows: pointer }].map(({ title, rows }) => (
          <section key={title}>
            <h3>{title}</h3>
            {rows.map(([label, key]) => (
              <p key={label}>
                {label} <kbd>{key}</kbd>
              </p>
            ))}
          </section>
        ))}
      </div>
      <footer>
        <a href="/assets/licences.txt" target="_blank" rel="noopener">
          Licences of the libraries in this page
        </a>
      </footer>
    </Dialog>
  );
}
