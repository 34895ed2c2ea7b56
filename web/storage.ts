// The script's half of src/app/ports/storage.hpp: localStorage for the Store, IndexedDB for the Archive.

import { openDB, type IDBPDatabase } from 'idb';

import type { Services } from './bridge';
import { Written } from './enums';
import { HOME } from './home';

const SHELF = 'files';

interface Write {
  key: string;
  /** Empty removes the key. */
  value: string;
  expected: string | undefined;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** Each text as its size in bytes, a colon and its bytes. */
function pack(texts: string[]): string {
  return texts.map((text) => `${String(encoder.encode(text).length)}:${text}`).join('');
}

function unpack(bytes: Uint8Array): string[] {
  const texts = [];
  for (let at = 0; at < bytes.length;) {
    const start = bytes.indexOf(':'.charCodeAt(0), at) + 1;
    at = start + Number(decoder.decode(bytes.subarray(at, start - 1)));
    texts.push(decoder.decode(bytes.subarray(start, at)));
  }
  return texts;
}

function writesOf(bytes: Uint8Array): Write[] {
  const texts = unpack(bytes);
  return Array.from({ length: texts.length / 4 }, (_, index) => {
    const [key = '', value = '', checked, expected] = texts.slice(4 * index, 4 * index + 4);
    return { key, value, expected: checked ? expected : undefined };
  });
}

/** A stored value as C++ sees it, whatever damage has made of it: UTF-8 text, or empty. */
function textOf(stored: unknown): string {
  if (stored === undefined || stored === null) return '';
  const text = typeof stored === 'string' ? stored : JSON.stringify(stored);
  return text.replace(/\p{Surrogate}/gu, '\uFFFD');
}

function outcomeOf(error: unknown): Written {
  return error instanceof DOMException && error.name === 'QuotaExceededError'
    ? Written.Full
    : Written.Blocked;
}

function writeStore({ key, value, expected }: Write): Written {
  try {
    if (expected !== undefined && textOf(localStorage.getItem(HOME + key)) !== expected) {
      return Written.Conflict;
    }
    if (value) localStorage.setItem(HOME + key, value);
    else localStorage.removeItem(HOME + key);
    return Written.Done;
  } catch (error) {
    return outcomeOf(error);
  }
}

function watchStore(changed: () => void): Promise<never> {
  addEventListener('storage', ({ key }) => {
    if (key === null || key.startsWith(HOME)) changed();
  });
  // A page that was frozen, or kept for the Back button, heard no storage events meanwhile.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) changed();
  });
  return new Promise(() => undefined);
}

/** The link to IndexedDB. It opens on first use, so that the table's start never waits for it. */
class Connection {
  private opening: Promise<IDBPDatabase> | undefined;

  constructor() {
    // In the background Safari can lose a connection without a word, and then never answer.
    document.addEventListener('visibilitychange', () => {
      this.drop(this.opening);
    });
  }

  /** Runs one transaction. If that fails it has changed nothing, and gets a new connection. */
  async use<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    const attempt = async (): Promise<T> => {
      const opening = (this.opening ??= this.open());
      try {
        return await work(await opening);
      } catch (error) {
        this.drop(opening);
        throw error;
      }
    };
    return attempt().catch(attempt);
  }

  private open(): Promise<IDBPDatabase> {
    const opening: Promise<IDBPDatabase> = openDB(HOME, 1, {
      upgrade: (database) => database.createObjectStore(SHELF),
      blocking: () => {
        this.drop(opening);
      },
    });
    return opening;
  }

  /** Transactions that have begun still finish. */
  private drop(opening: Promise<IDBPDatabase> | undefined): void {
    if (this.opening === opening) this.opening = undefined;
    opening
      ?.then((database) => {
        database.close();
      })
      .catch(() => undefined);
  }
}

async function readArchive(database: IDBPDatabase, keys: string[]): Promise<string[]> {
  const { store, done } = database.transaction(SHELF);
  const [values] = await Promise.all([Promise.all(keys.map((key) => store.get(key))), done]);
  return values.map(textOf);
}

async function listArchive(database: IDBPDatabase, prefix: string): Promise<string[]> {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uFFFF`);
  return (await database.getAllKeys(SHELF, range)).map(textOf);
}

async function writeArchive(database: IDBPDatabase, writes: Write[]): Promise<Written> {
  const transaction = database.transaction(SHELF, 'readwrite');
  const { store } = transaction;
  const change = async (): Promise<Written> => {
    for (const { key, expected } of writes) {
      if (expected !== undefined && textOf(await store.get(key)) !== expected)
        return Written.Conflict;
    }
    try {
      await Promise.all(
        writes.map(async ({ key, value }) => (value ? store.put(value, key) : store.delete(key))),
      );
    } catch (error) {
      // A request that fails aborts the rest by itself; one that could not be made does not.
      if (!transaction.error) transaction.abort();
      throw error;
    }
    return Written.Done;
  };
  const [outcome] = await Promise.all([change(), transaction.done]);
  return outcome;
}

export function storageServices(): Services {
  const archive = new Connection();
  let persisting: Promise<boolean> | undefined;
  return {
    'store.read': (args) => textOf(localStorage.getItem(HOME + args.text(0))),
    'store.keys': (args) =>
      pack(
        Object.keys(localStorage)
          .filter((key) => key.startsWith(HOME + args.text(0)))
          .map((key) => key.slice(HOME.length)),
      ),
    'store.write': (args) => String(writesOf(args.bytes(0)).map(writeStore)[0]),
    'store.watch': (_, request) =>
      watchStore(() => {
        request.progress(undefined);
      }),
    'archive.read': (args) =>
      archive.use((database) => readArchive(database, unpack(args.bytes(0)))).then(pack),
    'archive.list': (args) =>
      archive.use((database) => listArchive(database, args.text(0))).then(pack),
    'archive.write': (args) =>
      archive
        .use((database) => writeArchive(database, writesOf(args.bytes(0))))
        .catch(outcomeOf)
        .then(String),
    'storage.persist': () => {
      // Once, because Firefox puts the question to the player each time until they answer.
      persisting ??= navigator.storage.persist().catch(() => false);
    },
  };
}
