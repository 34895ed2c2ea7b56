// The script's half of src/app/ports/relay.hpp. It only fetches live/line.ts, when that is wanted.

import { hosted } from './assets';
import type { Services } from './bridge';
import { RelayEvent } from './enums';
import { Backoff } from './live/backoff';
import type * as Live from './live/line';

/** Set by the build, and by nothing else. Web Crypto is missing on a page served over plain http. */
function relayAddress(): string {
  const address = document.querySelector<HTMLMetaElement>('meta[name=relay]')?.content;
  return address && isSecureContext ? address : '';
}

async function loadLive(tell: Live.Tell, signal: AbortSignal): Promise<typeof Live | undefined> {
  const backoff = new Backoff();
  // A browser remembers that an address could not be imported, so each try has its own.
  for (let tries = 0; !signal.aborted; tries++) {
    try {
      const address = new URL(
        hosted('live.js').address + (tries ? `?${tries}` : ''),
        document.baseURI,
      );
      return (await import(address.href)) as typeof Live;
    } catch {
      tell(RelayEvent.Unreachable);
      await backoff.wait(signal);
    }
  }
  return undefined;
}

export function relayServices(): Services {
  const lines = new Map<number, Live.Line>();
  return {
    'relay.server': () => relayAddress() && new URL(relayAddress()).host,
    'relay.open': async (args, request) => {
      const tell: Live.Tell = (event, text = '') => {
        request.progress(`${event}${text}`);
      };
      const live = await loadLive(tell, request.signal);
      if (!live) return;
      const line = new live.Line(relayAddress(), tell);
      lines.set(args.number(0), line);
      await line.run(args.bytes(1), request.signal);
      lines.delete(args.number(0));
    },
    'relay.send': (args) => {
      void lines.get(args.number(0))?.send(args.text(1));
    },
  };
}
