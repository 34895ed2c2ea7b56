// The address bar and the browser's history.

import type { Services } from './bridge';
import { withFragment } from './escaped_hash';

// An entry is marked once the app has seen it, which tells Back and Forward from a new address.
const SEEN = 'seen';

function write(method: 'pushState' | 'replaceState', fragment: string): void {
  history[method](SEEN, '', fragment || location.href);
}

export const addressServices: Services = {
  'address.push': (args) => {
    write('pushState', args.text(0));
  },
  'address.replace': (args) => {
    write('replaceState', args.text(0));
  },
};

/** Reports the address now, and whenever the player changes it. */
export function watchAddress(arrive: (fragment: string, revisited: boolean) => void): void {
  const report = (revisited: boolean): void => {
    write('replaceState', location.hash);
    arrive(location.hash, revisited);
  };
  history.replaceState(history.state, '', withFragment(location.href) ?? location.href);
  report(false);
  addEventListener('popstate', (event) => {
    report(event.state === SEEN);
  });
}
