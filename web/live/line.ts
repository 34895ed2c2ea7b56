// One party's line to an ntfy server. This is a script of its own, which is downloaded only for
// live play. What to send, and when, is for src/app/friends/live_line.hpp.

import { RelayEvent } from '../enums';
import { Backoff } from './backoff';
import { cipherFor, type Cipher } from './cipher';

export type Tell = (event: RelayEvent, text?: string) => void;

const MOST_BYTES = 4095;
const TOO_MANY_REQUESTS = 429;
const REQUEST_TIMEOUT_MS = 20_000;
// The server speaks every 45 seconds, so a connection that is silent for longer is dead.
const LONGEST_SILENCE_MS = 100_000;
const STEADY_AFTER_MS = 60_000;

/** A line of the server's answer. */
interface Entry {
  id?: string;
  event?: string;
  message?: string;
}

/** One try at being connected. It ends at its first failure. */
class Connection {
  private readonly life = new AbortController();
  readonly signal = this.life.signal;
  private readonly topic: string;

  constructor(
    server: string,
    private readonly cipher: Cipher,
    private readonly tell: Tell,
  ) {
    this.topic = `${server}/${cipher.topic}`;
  }

  end(): void {
    this.life.abort();
  }

  /** Passes on what the server has kept and then what comes, until the connection ends. */
  async listen(): Promise<void> {
    // Asked for by itself, since a stream does not say where its stored messages end.
    const kept = await this.request('/json?poll=1&since=all');
    if (kept.status === TOO_MANY_REQUESTS) {
      this.tell(RelayEvent.OverQuota);
      return;
    }
    if (!kept.ok) throw new Error(`HTTP ${kept.status}`);
    let since = 'all';
    for (const line of (await kept.text()).split('\n').filter(Boolean)) {
      const entry = JSON.parse(line) as Entry;
      since = entry.id ?? since;
      await this.hear(entry);
    }
    if (!this.signal.aborted) await this.stream(since);
  }

  /** Gives the event that tells how it went. */
  async post(text: string): Promise<RelayEvent> {
    const body = await this.cipher.seal(text);
    if (body.length > MOST_BYTES) return RelayEvent.TooLarge;
    const response = await this.request('?firebase=no', body).catch(() => undefined);
    if (response?.ok) return RelayEvent.Sent;
    return response?.status === TOO_MANY_REQUESTS ? RelayEvent.OverQuota : RelayEvent.Unreachable;
  }

  private async request(path: string, body?: string): Promise<Response> {
    const timer = setTimeout(() => {
      this.tell(RelayEvent.Unreachable);
      this.end();
    }, REQUEST_TIMEOUT_MS);
    try {
      return await fetch(this.topic + path, {
        method: body === undefined ? 'GET' : 'POST',
        body,
        cache: 'no-store',
        credentials: 'omit',
        referrerPolicy: 'no-referrer',
        signal: this.signal,
      });
    } finally {
      clearTimeout(timer);
    }
  }

  private async hear({ event, message }: Entry): Promise<void> {
    const text = event === 'message' && message ? await this.cipher.open(message) : undefined;
    if (text !== undefined) this.tell(RelayEvent.Message, text);
  }

  private async stream(since: string): Promise<void> {
    const source = new EventSource(`${this.topic}/sse?since=${encodeURIComponent(since)}`);
    const end = (): void => {
      this.end();
    };
    let watchdog = setTimeout(end, REQUEST_TIMEOUT_MS);
    const alive = (): void => {
      clearTimeout(watchdog);
      watchdog = setTimeout(end, LONGEST_SILENCE_MS);
    };
    const state = { opened: false };
    source.addEventListener('open', () => {
      alive();
      // The server also sends an event of this name.
      if (!state.opened) this.tell(RelayEvent.Ready);
      state.opened = true;
    });
    source.addEventListener('keepalive', alive);
    source.addEventListener('message', (event: MessageEvent<string>) => {
      alive();
      void this.hear(JSON.parse(event.data) as Entry);
    });
    source.addEventListener('error', end);
    addEventListener('offline', end, { signal: this.signal });

    await new Promise((resolve) => {
      this.signal.addEventListener('abort', resolve);
    });
    clearTimeout(watchdog);
    source.close();
    if (!state.opened) throw new Error('The stream did not open.');
  }
}

export class Line {
  private readonly reconnecting = new Backoff();
  private readonly resending = new Backoff();
  private connection: Connection | undefined;

  constructor(
    private readonly server: string,
    private readonly tell: Tell,
  ) {}

  /** Stays connected, as far as it can, until the signal is aborted. */
  async run(key: Uint8Array<ArrayBuffer>, signal: AbortSignal): Promise<void> {
    const cipher = await cipherFor(key);
    signal.addEventListener('abort', () => this.connection?.end());
    while (!signal.aborted) {
      const started = Date.now();
      this.connection = new Connection(this.server, cipher, this.tell);
      this.tell(RelayEvent.Connecting);
      await this.connection.listen().catch(() => {
        this.tell(RelayEvent.Unreachable);
      });
      this.connection.end();
      if (Date.now() - started > STEADY_AFTER_MS) this.reconnecting.reset();
      await this.reconnecting.wait(signal);
    }
  }

  async send(text: string): Promise<void> {
    const connection = this.connection;
    if (!connection) return;
    const outcome = await connection.post(text);
    // The next connection will find out what the server has.
    const current = (): boolean => !connection.signal.aborted;
    if (!current()) return;
    this.tell(outcome);
    if (outcome === RelayEvent.Sent) {
      this.reconnecting.reset();
      this.resending.reset();
    } else if (outcome === RelayEvent.Unreachable) {
      connection.end();
    } else {
      // Friends' turns still arrive meanwhile.
      await this.resending.wait(connection.signal);
      if (current()) this.tell(RelayEvent.Ready);
    }
  }
}
