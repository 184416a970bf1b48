import { useEffect, useState } from "preact/hooks";
import { describeFailure } from "../api/client";

/** Asks when the component appears, and again on `retry`. The last answer stays while the next is awaited. */
export function useAnswer<Value>(ask: () => Promise<Value>): { value?: Value; failure?: string; retry: () => void } {
  const [state, setState] = useState<{ value?: Value; failure?: string }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    ask().then(
      (value) => wanted && setState({ value }),
      (failure) => wanted && setState(({ value }) => ({ value, failure: describeFailure(failure) })),
    );
    return () => {
      wanted = false;
    };
  }, [attempt]);
  return { ...state, retry: () => setAttempt((count) => count + 1) };
}
