// Requests to an ntfy server, and its answers.

import { RelayEvent } from '../enums';

const MOST_BYTES = 4095;
const TOO_MANY_REQUESTS = 429;
const POST_TIMEOUT_MS = 20_000;

const anonymously: RequestInit = {
  cache: 'no-store',
  credentials: 'omit',
  referrerPolicy: 'no-referrer',
};

export interface Entry {
  id: string;
  event: string;
  topic: string;
  /** When it was or will be delivered, in Unix seconds. */
  time: number;
  message?: string;
  title?: string;
  sequence_id?: string;
}

export interface Post {
  topic: string;
  query: Record<string, string>;
  body: string;
}

class Refusal extends Error {
  constructor(readonly status: number) {
    super(`HTTP ${status}`);
  }
}

export function failureOf(error: unknown): RelayEvent {
  if (!(error instanceof Refusal)) return RelayEvent.Unreachable;
  return error.status === TOO_MANY_REQUESTS ? RelayEvent.OverQuota : RelayEvent.Refused;
}

async function request(address: string, options: RequestInit): Promise<Response> {
  const response = await fetch(address, { ...anonymously, ...options });
  if (!response.ok) throw new Refusal(response.status);
  return response;
}

/** Gives the event that tells how it went. The request outlives the page. */
export async function publish(server: string, { topic, query, body }: Post): Promise<RelayEvent> {
  if (body.length > MOST_BYTES) return RelayEvent.TooLarge;
  return request(`${server}/${topic}?${String(new URLSearchParams(query))}`, {
    method: 'POST',
    body,
    keepalive: true,
    signal: AbortSignal.timeout(POST_TIMEOUT_MS),
  }).then(() => RelayEvent.Sent, failureOf);
}

/** Not an EventSource, which does not say why it was refused. */
export async function* subscribe(address: string, signal: AbortSignal): AsyncGenerator<Entry> {
  const { body } = await request(address, { signal });
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let piece; (piece = (await reader?.read())?.value) !== undefined;) {
    const lines = (unfinished + piece).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) {
      if (line.startsWith('data:')) yield JSON.parse(line.slice('data:'.length)) as Entry;
    }
  }
}
