// One party's line to an ntfy server. This is a script of its own, which is downloaded only for
// live play. What to send, and when, is for src/app/friends/live_line.hpp.

import { LetterOrigin, RelayEvent } from '../enums';
import { english } from '../language';
import { Backoff } from './backoff';
import { cipherFor, type Cipher } from './cipher';
import { Feed, isHandheld, type Subscriber } from './feed';
import { publish, type Entry, type Post } from './ntfy';

export interface Letter {
  text: string;
  note: string;
}

export interface Parting {
  letter: Letter;
  seat: string;
  topics: string[];
  notification: string;
  waitSeconds: number;
}

export type Tell = (
  event: RelayEvent,
  letter?: Letter & { origin: LetterOrigin; time: number },
) => void;

// A lasting copy is a scheduled message, which can be read before it is due. This is ntfy's longest.
const KEPT_SECONDS = 3 * 24 * 60 * 60;

// Where a notification leads. The relay sees it, so it names no game.
const listOfGames = `${location.origin}${location.pathname}#/friend`;

let sharedFeed: Feed | undefined;

export async function openLine(
  server: string,
  key: Uint8Array<ArrayBuffer>,
  tell: Tell,
): Promise<Line> {
  return new Line((sharedFeed ??= new Feed(server)), await cipherFor(key), tell);
}

export class Line implements Subscriber {
  readonly topic: string;
  private readonly life = new AbortController();
  private readonly backoff = new Backoff();
  private connected = false;
  /** A post has failed, and nothing more is tried for a while. */
  private resting = false;
  private sending = Promise.resolve();
  /** The posts that wait for the player to leave, by topic. */
  private readonly parting = new Map<string, Post>();
  private partingTimer = 0;
  private preparing = Promise.resolve();

  constructor(
    private readonly feed: Feed,
    private readonly cipher: Cipher,
    private readonly tell: Tell,
  ) {
    this.topic = cipher.topic;
    const { signal } = this.life;
    const part = (): void => void this.part();
    addEventListener('pagehide', part, { signal });
    if (isHandheld) document.addEventListener('visibilitychange', part, { signal });
    feed.add(this);
  }

  close(): void {
    this.life.abort();
    this.feed.remove(this);
    void this.preparing.then(this.partAfterSending);
  }

  follow(event: RelayEvent): void {
    this.connected = event === RelayEvent.Ready || event === RelayEvent.CaughtUp;
    if (event === RelayEvent.Ready) void this.tellIfReady();
    else this.tell(event);
  }

  async hear({ message = '', title = '', time, sequence_id }: Entry, live: boolean): Promise<void> {
    const [text, note = ''] = await Promise.all([message, title].map((s) => this.cipher.open(s)));
    if (text === undefined) return;
    const origin = live ? LetterOrigin.Live : LetterOrigin.Stored;
    const source = sequence_id
      ? { origin: LetterOrigin.Kept, time: time - KEPT_SECONDS }
      : { origin, time };
    this.tell(RelayEvent.Message, { text, note, ...source });
  }

  send(letter: Letter): void {
    this.sending = this.sending.then(async () => {
      const post = await this.seal(letter);
      this.feed.expectEcho();
      this.report(await publish(this.feed.server, post));
    });
  }

  /** Sealed now, as a page that is being closed has no time for that. */
  leave({ letter, seat, topics, notification, waitSeconds }: Parting): void {
    this.preparing = this.preparing.then(async () => {
      const copy = await this.seal(letter, { delay: `${KEPT_SECONDS}s`, sid: seat });
      this.parting.set(this.topic, copy);
      const query = { title: english('Game of Chance'), click: listOfGames };
      for (const topic of topics) this.parting.set(topic, { topic, query, body: notification });
      clearTimeout(this.partingTimer);
      const wait = isHandheld && document.hidden ? 0 : waitSeconds * 1000;
      this.partingTimer = setTimeout(() => void this.partAfterSending(), wait);
    });
  }

  withdraw(): void {
    this.preparing = this.preparing.then(() => {
      this.parting.clear();
    });
  }

  private async seal({ text, note }: Letter, more: Post['query'] = {}): Promise<Post> {
    const query = { firebase: 'no', ...more, ...(note && { title: await this.cipher.seal(note) }) };
    return { topic: this.topic, query, body: await this.cipher.seal(text) };
  }

  private readonly partAfterSending = (): Promise<void> => this.sending.then(() => this.part());

  private async part(): Promise<void> {
    if (this.resting || this.parting.size === 0) return;
    const posts = [...this.parting.values()];
    this.parting.clear();
    const outcomes = await Promise.all(
      posts.map(async (post) => {
        const outcome = await publish(this.feed.server, post);
        const failed = outcome !== RelayEvent.Sent;
        if (failed && !this.parting.has(post.topic)) this.parting.set(post.topic, post);
        return outcome;
      }),
    );
    const failure = outcomes.find((outcome) => outcome !== RelayEvent.Sent);
    if (failure !== undefined || this.parting.size === 0) this.report(failure ?? RelayEvent.Left);
  }

  private report(outcome: RelayEvent): void {
    this.tell(outcome);
    if (outcome === RelayEvent.Sent || outcome === RelayEvent.Left) this.backoff.reset();
    else void this.rest(outcome);
  }

  /** Friends' turns still arrive meanwhile. */
  private async rest(failure: RelayEvent): Promise<void> {
    if (this.resting) return;
    this.resting = true;
    await this.backoff.wait(failure);
    this.resting = false;
    await this.tellIfReady();
  }

  private async tellIfReady(): Promise<void> {
    await this.sending;
    if (this.connected && !this.resting) this.tell(RelayEvent.Ready);
  }
}
