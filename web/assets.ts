// Loads the page's files by logical name: from their hashed addresses, or from the copies that
// lab9.html carries inside itself. tools/site writes both forms.
import { inflateSync } from 'fflate';
import { download, type SiteFile } from './download';
import { english } from './language';

/** Set by the bundler, which then drops the branches that do not apply. */
declare const SINGLE_FILE: boolean;

/** True in lab9.html, which may be open from disk, with no address that others could visit. */
export const isSingleFile = SINGLE_FILE;

function textOf(id: string): string {
  const element = document.getElementById(id);
  if (!element) throw new Error(english(`The page does not hold ${id}.`));
  return element.textContent;
}

export function hosted(name: string): SiteFile {
  const files = JSON.parse(textOf('site-files')) as Record<string, SiteFile | undefined>;
  const file = files[name];
  if (!file) throw new Error(english(`The site has no ${name}.`));
  return file;
}

function unpack(name: string): Uint8Array<ArrayBuffer> {
  const text = atob(textOf(`asset:${name}`));
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  // DecompressionStream would shut out Safari before 16.4.
  return inflateSync(packed);
}

/** The bytes of 'chance.wasm', a worker's module, or a file of assets/ such as 'words/words.txt'. */
export async function loadAsset(name: string): Promise<Uint8Array<ArrayBuffer>> {
  return SINGLE_FILE ? unpack(name) : download(name, hosted(name));
}

/** Starts worker.ts. From a Blob, which works from disk too, and reports a failed download here. */
export async function startWorker(): Promise<Worker> {
  const script = new Blob([await loadAsset('worker.js')], { type: 'text/javascript' });
  return new Worker(URL.createObjectURL(script));
}
