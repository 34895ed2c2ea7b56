// Waiting between tries, longer after each failure.

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 120_000;

export class Backoff {
  private failures = 0;

  reset(): void {
    this.failures = 0;
  }

  /** Ends early when the network or the player comes back, or the signal is aborted. */
  async wait(signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    const longest = Math.min(FIRST_WAIT_MS * 2 ** this.failures++, LONGEST_WAIT_MS);
    const waiting = new AbortController();
    await new Promise((resolve) => {
      // Uneven, so that friends who lost the relay together do not all come back at once.
      setTimeout(resolve, longest * (0.75 + Math.random() / 4));
      signal.addEventListener('abort', resolve, { signal: waiting.signal });
      addEventListener('online', resolve, { signal: waiting.signal });
      addEventListener('focus', resolve, { signal: waiting.signal });
    });
    waiting.abort();
  }
}
