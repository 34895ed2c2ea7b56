// The page's one connection to the relay, over which all of its lines listen.

import { RelayEvent } from '../enums';
import { Backoff, onReturn, pause } from './backoff';
import { failureOf, subscribe, type Entry } from './ntfy';

// Lines that open together share a first connection.
const GATHERING_MS = 50;
// A relay that batches its writes has a message of the last moment neither stored nor still to come.
const LONGEST_BATCH_MS = 3000;
const LONGEST_CATCHING_UP_MS = 40_000;
const LONGEST_ANSWER_MS = 10_000;
// The server speaks every 45 seconds, so a connection that is silent for longer is dead.
const LONGEST_SILENCE_MS = 100_000;
const STEADY_AFTER_MS = 60_000;

/** Whether a page that is out of sight may be stopped, and its connections cut, with no warning. */
export const isHandheld = matchMedia('(pointer: coarse)').matches;
// On a return, a connection that has been silent for longer is not trusted.
const TRUSTED_SILENCE_MS = isHandheld ? 1000 : 15_000;

export interface Subscriber {
  readonly topic: string;
  follow(event: RelayEvent): void;
  hear(entry: Entry, live: boolean): Promise<void>;
}

/** One try at being connected. It ends at its first failure. */
class Connection {
  lastWord = Date.now();
  private readonly life = new AbortController();
  private readonly heard = new Set<string>();
  private watchdog = 0;
  private ready = false;
  private refusal: RelayEvent | undefined;

  constructor(
    private readonly server: string,
    private readonly subscribers: readonly Subscriber[],
  ) {}

  readonly end = (): void => {
    this.life.abort();
  };

  expectWordWithin(milliseconds: number): void {
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(this.end, milliseconds);
  }

  /** Gives what went wrong, or nothing for a connection that worked until it was cut. */
  async listen(): Promise<RelayEvent | undefined> {
    this.tell(RelayEvent.Connecting);
    this.expectWordWithin(LONGEST_ANSWER_MS);
    try {
      for await (const entry of this.entries('')) {
        this.lastWord = Date.now();
        this.expectWordWithin(LONGEST_SILENCE_MS);
        if (entry.event === 'open') this.catchUp().catch(this.fail);
        await this.hear(entry, true);
      }
    } catch (error) {
      this.fail(error);
    }
    this.end();
    return this.refusal ?? (this.ready ? undefined : RelayEvent.Unreachable);
  }

  private readonly fail = (error: unknown): void => {
    if (failureOf(error) !== RelayEvent.Unreachable) this.refusal = failureOf(error);
    this.end();
  };

  private async catchUp(): Promise<void> {
    const deadline = setTimeout(this.end, LONGEST_CATCHING_UP_MS);
    await this.poll('all');
    this.ready = true;
    this.tell(RelayEvent.Ready);
    await pause(LONGEST_BATCH_MS, this.life.signal);
    await this.poll('1m');
    this.tell(RelayEvent.CaughtUp);
    clearTimeout(deadline);
  }

  private async poll(since: string): Promise<void> {
    for await (const entry of this.entries(`?poll=1&scheduled=1&since=${since}`)) {
      await this.hear(entry, false);
    }
  }

  private entries(query: string): AsyncGenerator<Entry> {
    const topics = this.subscribers.map(({ topic }) => topic).join();
    return subscribe(`${this.server}/${topics}/sse${query}`, this.life.signal);
  }

  private async hear(entry: Entry, live: boolean): Promise<void> {
    if (entry.event !== 'message' || this.heard.has(entry.id)) return;
    this.heard.add(entry.id);
    await this.subscribers.find(({ topic }) => topic === entry.topic)?.hear(entry, live);
  }

  private tell(event: RelayEvent): void {
    if (this.life.signal.aborted) return;
    for (const subscriber of this.subscribers) subscriber.follow(event);
  }
}

export class Feed {
  private readonly subscribers = new Set<Subscriber>();
  private readonly backoff = new Backoff();
  private connection: Connection | undefined;
  private running = new AbortController();

  constructor(readonly server: string) {
    addEventListener('offline', this.restart);
    addEventListener('online', this.restart);
    onReturn(() => {
      if (Date.now() - (this.connection?.lastWord ?? 0) > TRUSTED_SILENCE_MS) this.restart();
    });
  }

  add(subscriber: Subscriber): void {
    this.subscribers.add(subscriber);
    this.restart();
  }

  remove(subscriber: Subscriber): void {
    this.subscribers.delete(subscriber);
    if (this.subscribers.size === 0) this.restart();
  }

  /** What is posted comes back over the connection, unless that has died unnoticed. */
  expectEcho(): void {
    this.connection?.expectWordWithin(LONGEST_ANSWER_MS);
  }

  private readonly restart = (): void => {
    this.running.abort();
    this.connection?.end();
    this.running = new AbortController();
    if (this.subscribers.size > 0) void this.stayConnected(this.running.signal);
  };

  private async stayConnected(signal: AbortSignal): Promise<void> {
    const wanted = (): boolean => !signal.aborted;
    await pause(GATHERING_MS, signal);
    while (wanted()) {
      const started = Date.now();
      this.connection = new Connection(this.server, [...this.subscribers]);
      const failure = await this.connection.listen();
      if (!wanted()) return;
      if (failure !== undefined) for (const each of this.subscribers) each.follow(failure);
      if (Date.now() - started > STEADY_AFTER_MS) this.backoff.reset();
      await this.backoff.wait(failure ?? RelayEvent.Unreachable);
    }
  }
}
