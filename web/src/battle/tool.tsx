import type { LucideIcon } from "lucide-preact";
import type { Command } from "./commands";
import { useDesk } from "./desk";
import { keyName } from "./keys";

interface ToolProps {
  command: Command;
  icon: LucideIcon;
  /** Shown beside the icon. It also names the button, in place of the command's label. */
  text?: string;
  pressed?: boolean;
  disabled?: boolean;
  class?: string;
}

/** A button for a command, whose tip gives the key. */
export function Tool({ command, icon: Icon, text, pressed, disabled, class: style = "tool" }: ToolProps) {
  const desk = useDesk();
  return (
    <button
      type="button"
      class={style}
      aria-label={text ?? command.label}
      aria-pressed={pressed}
      title={command.key ? `${command.label} (${keyName(command.key)})` : command.label}
      disabled={disabled}
      onClick={() => command.run(desk)}
    >
      <Icon size={16} />
      {text && <span>{text}</span>}
    </button>
  );
}
