import { signal } from "@preact/signals";
import { useErrorBoundary } from "preact/hooks";
import { api } from "./api/client";
import { protocolVersion, type ServerInfo } from "./api/protocol";
import { takeTokenFromAddress } from "./api/token";
import { BattlePage } from "./battle/page";
import { LibraryPage } from "./library/page";
import { Failure, Loading } from "./ui/states";
import { Toast } from "./ui/toast";
import { useAnswer } from "./ui/use_answer";
import { libraryAddress, parseAddress } from "./watch/link";

// A page rewrites its own address silently as things change. Only a real navigation makes a new visit.
const visit = signal({ number: 0, hash: "" });

function arrive(): void {
  takeTokenFromAddress();
  visit.value = { number: visit.value.number + 1, hash: location.hash };
}

addEventListener("hashchange", arrive);
arrive();

function Page({ server, hash }: { server: ServerInfo; hash: string }) {
  if (server.protocol !== protocolVersion) {
    return <Failure title="This page is out of date" text="The server is of another version. Reload the page." />;
  }
  const link = parseAddress(hash) ?? (server.home && hash !== libraryAddress ? { battle: server.home } : undefined);
  return link ? <BattlePage link={link} /> : <LibraryPage server={server} />;
}

function Visit({ hash }: { hash: string }) {
  const { value, failure, retry } = useAnswer(api.server);
  const [crash] = useErrorBoundary((fault) => reportError(fault));
  if (crash) return <Failure title="The page has a fault" text={String(crash)} retry={() => location.reload()} />;
  if (failure) return <Failure title="No answer from Sitrep" text={failure} retry={retry} />;
  return value ? <Page server={value} hash={hash} /> : <Loading text="Connecting" />;
}

export function App() {
  return (
    <>
      <Visit key={visit.value.number} hash={visit.value.hash} />
      <Toast />
    </>
  );
}
