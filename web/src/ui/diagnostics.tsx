import type { Diagnostic } from "../api/protocol";

export function DiagnosticList({ diagnostics }: { diagnostics: Diagnostic[] }) {
  return (
    <ul class="diagnostics">
      {diagnostics.map(({ severity, file, line, column, message }, index) => (
        <li key={index}>
          <b class={severity}>{severity}</b>
          {file && <code>{[file, line, column].filter((part) => part !== null).join(":")}</code>}
          <span>{message}</span>
        </li>
      ))}
    </ul>
  );
}
