import type { Diagnostic } from "../api/protocol";

/** A setting has no lines, and the page's user typed no `--set`. */
function placeOf(file: string, line: number | null, column: number | null): string {
  return file.match(/^--set (.*)/)?.[1] ?? [file, line, column].filter((part) => part !== null).join(":");
}

export function DiagnosticList({ diagnostics }: { diagnostics: Diagnostic[] }) {
  return (
    <ul class="diagnostics">
      {diagnostics.map(({ severity, file, line, column, message }, index) => (
        <li key={index}>
          <b class={severity}>{severity}</b>
          {file && <code>{placeOf(file, line, column)}</code>}
          <span>{message}</span>
        </li>
      ))}
    </ul>
  );
}
