// Downloads a file of the site. If the network is in the way, it says how in plain words.
import { tr } from './language';

/** As tools/site lists it. The size tells the file from whatever is sent in its place. */
export interface SiteFile {
  address: string;
  size: number;
}

const STALL_SECONDS = 20;

/** The status with which a network may send its sign-in page. Most say 200. */
const SIGN_IN_REQUIRED = 511;

/** Counted over all downloads, because on a slow line one may wait its turn behind another. */
let arrivals = 0;

/** Addresses whose download has failed, so that the browser's cache is not to be trusted. */
const suspects = new Set<string>();

class Refused extends Error {}
class Replaced extends Error {}

/** Calls `stalled` once nothing has arrived for long. Returns the interval to clear. */
function watchForStall(stalled: () => void): number {
  let seen = arrivals;
  let quietSeconds = 0;
  // In ticks rather than by the clock, so that time asleep in a pocket does not count.
  return setInterval(() => {
    quietSeconds = arrivals === seen ? quietSeconds + 1 : 0;
    seen = arrivals;
    if (quietSeconds >= STALL_SECONDS) stalled();
  }, 1000);
}

/** Read piece by piece to see it move, which fetch's own `integrity` check would hide. */
async function receive(response: Response, size: number): Promise<Uint8Array<ArrayBuffer>> {
  if (!response.ok && response.status !== SIGN_IN_REQUIRED) {
    throw new Refused(`HTTP ${response.status}`);
  }
  const reader = response.body?.getReader();
  const bytes = new Uint8Array(size);
  let filled = 0;
  for (let piece; (piece = (await reader?.read())?.value); filled += piece.length) {
    arrivals++;
    if (filled + piece.length > size) throw new Replaced();
    bytes.set(piece, filled);
  }
  if (filled < size) throw new Replaced();
  return bytes;
}

async function attempt({ address, size }: SiteFile): Promise<Uint8Array<ArrayBuffer>> {
  const controller = new AbortController();
  const watch = watchForStall(() => {
    controller.abort();
  });
  try {
    const cache = suspects.has(address) ? 'reload' : 'default';
    return await receive(await fetch(address, { cache, signal: controller.signal }), size);
  } catch (error) {
    suspects.add(address);
    controller.abort();
    throw error;
  } finally {
    clearInterval(watch);
  }
}

function explain(file: string, error: unknown): string {
  if (error instanceof Refused)
    return tr('Could not load {file}: {cause}.', { file, cause: error.message });
  if (error instanceof Replaced) {
    return tr('The Wi-Fi may need you to sign in: something else arrived in place of {file}.', {
      file,
    });
  }
  if (error instanceof DOMException && error.name === 'AbortError') {
    return tr('Check the connection: the download of {file} has stalled.', { file });
  }
  return tr('Check the connection, and any Wi-Fi sign-in: {file} could not be reached.', { file });
}

/** The whole file, or an Error for the player. It takes as long as data keeps arriving. */
export async function download(name: string, file: SiteFile): Promise<Uint8Array<ArrayBuffer>> {
  const mayBeCached = !suspects.has(file.address);
  try {
    return await attempt(file).catch((error: unknown) => {
      // The browser may have kept a sign-in page from an earlier visit.
      if (error instanceof Replaced && mayBeCached) return attempt(file);
      throw error;
    });
  } catch (error) {
    throw new Error(explain(name, error), { cause: error });
  }
}
