// What the page and its worker say to each other.

export type Order =
  | { type: 'load'; module: Uint8Array<ArrayBuffer> }
  | { type: 'start'; job: number; request: Uint8Array }
  | { type: 'cancel'; job: number };

/** An `answer` is the job's bytes, then its progress as a little-endian double. */
export type Report =
  | { type: 'running' | 'finished'; job: number; answer: Uint8Array }
  | { type: 'failed'; job: number; reason: string }
  | { type: 'broken'; reason: string };
