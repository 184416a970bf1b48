import { CircleAlert, Eye, LoaderCircle } from "lucide-preact";
import type { ComponentChildren } from "preact";
import "./ui.css";

export function Spinner() {
  return <LoaderCircle class="spinner" size={16} />;
}

export function Loading({ text }: { text: string }) {
  return (
    <div class="state loading" role="status">
      <Spinner />
      {text}…
    </div>
  );
}

interface FailureProps {
  title: string;
  text: string;
  retry?: () => void;
  children?: ComponentChildren;
}

export function Failure({ title, text, retry, children }: FailureProps) {
  return (
    <div class="state failure" role="alert">
      <CircleAlert size={32} strokeWidth={1.5} />
      <h1>{title}</h1>
      <p>{text}</p>
      <div class="row">
        {retry && (
          <button type="button" class="button primary" onClick={retry}>
            Try again
          </button>
        )}
        {children}
      </div>
    </div>
  );
}

export const needsToken = "To start, branch or steer battles, open the address that sitrep serve printed.";

export function WatchOnly() {
  return (
    <span class="chip watch-only" title={needsToken}>
      <Eye size={13} /> Watch only
    </span>
  );
}
