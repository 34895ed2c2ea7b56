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
      await backoff.wait(RelayEvent.Unreachable);
    }
  }
  return undefined;
}

export function relayServices(): Services {
  const lines = new Map<number, Live.Line>();
  return {
    'relay.server': () => relayAddress() && new URL(relayAddress()).host,
    'relay.open': async (args, request) => {
      const { signal } = request;
      const closed = new Promise((resolve) => {
        signal.addEventListener('abort', resolve);
      });
      const tell: Live.Tell = (event, letter) => {
        request.progress(
          [event, letter?.origin, letter?.time, letter?.note, letter?.text].join('\n'),
        );
      };
      const live = await loadLive(tell, signal);
      if (!live) return;
      const line = await live.openLine(relayAddress(), args.bytes(1), tell);
      lines.set(args.number(0), line);
      await closed;
      lines.delete(args.number(0));
      line.close();
    },
    'relay.send': (args) => {
      lines.get(args.number(0))?.send({ text: args.text(1), note: args.text(2) });
    },
    'relay.leave': (args) => {
      lines.get(args.number(0))?.leave({
        letter: { text: args.text(1), note: args.text(2) },
        seat: args.text(3),
        topics: args.text(4).split(' ').filter(Boolean),
        notification: args.text(5),
        waitSeconds: args.number(6),
      });
    },
    'relay.withdraw': (args) => {
      lines.get(args.number(0))?.withdraw();
    },
  };
}
