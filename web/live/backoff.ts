// Waiting between tries, longer after each failure.

import { RelayEvent } from '../enums';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 120_000;
// A try that does not arrive costs the relay nothing, and a network may come back unannounced.
const LONGEST_WAIT_FOR_NETWORK_MS = 4000;

/** Calls `returned` whenever the network or the player comes back. */
export function onReturn(returned: () => void, signal?: AbortSignal): void {
  const ifShown = (): void => {
    if (!document.hidden) returned();
  };
  addEventListener('online', returned, { signal });
  addEventListener('focus', returned, { signal });
  document.addEventListener('visibilitychange', ifShown, { signal });
}

/** Ends early when the signal is aborted. */
export function pause(milliseconds: number, signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, signal.aborted ? 0 : milliseconds);
    signal.addEventListener('abort', resolve, { once: true });
  });
}

export class Backoff {
  private failures = 0;

  reset(): void {
    this.failures = 0;
  }

  /** Ends early when the network or the player comes back. */
  async wait(failure: RelayEvent): Promise<void> {
    const unreached = failure === RelayEvent.Unreachable;
    const longest = Math.min(
      FIRST_WAIT_MS * 2 ** this.failures++,
      unreached ? LONGEST_WAIT_FOR_NETWORK_MS : LONGEST_WAIT_MS,
    );
    const waiting = new AbortController();
    const end = (): void => {
      waiting.abort();
    };
    onReturn(end, waiting.signal);
    // Uneven, so that friends who lost the relay together do not all come back at once.
    await pause(longest * (0.75 + Math.random() / 4), waiting.signal);
    end();
  }
}
