// The address bar and the browser's history.
//
// So that a phone's Back closes a dialog, the first that opens on a screen adds a second entry for
// that screen. It stays when the dialog closes, since going back takes time and the app may go on
// at once. With no dialog open, Back passes over both.

import type { Services } from './bridge';
import { withFragment } from './escaped_hash';

/** An entry has one once the app has seen it, which tells Back and Forward from a new address. */
interface Mark {
  /** The same in a screen's two entries. */
  pair?: number;
  isSecond?: boolean;
}

/** The entry that the page is on, remembered for the moment when it has been left. */
let current: { mark: Mark; address: string } = { mark: {}, address: '' };
let hasDialog = false;

function write(method: 'pushState' | 'replaceState', mark: Mark, address = location.href): void {
  history[method](mark, '', address);
  current = { mark, address: location.href };
}

export const addressServices: Services = {
  'address.push': (args) => {
    write('pushState', {}, args.text(0));
  },
  'address.replace': (args) => {
    write('replaceState', current.mark, args.text(0));
  },
};

/** Call it after each frame. */
export function followDialog(isOpen: boolean): void {
  if (isOpen && !hasDialog && !current.mark.isSecond) {
    const pair = Date.now();
    write('replaceState', { pair });
    write('pushState', { pair, isSecond: true });
  }
  hasDialog = isOpen;
}

/** Reports the address now, and whenever the player changes it. */
export function watchAddress(
  arrive: (fragment: string, revisited: boolean) => void,
  closeDialog: () => void,
): void {
  write('replaceState', (history.state as Mark | null) ?? {}, withFragment(location.href));
  arrive(location.hash, false);
  addEventListener('popstate', (event) => {
    const mark = event.state as Mark | null;
    if (mark && current.mark.isSecond && mark.pair === current.mark.pair) {
      write('replaceState', mark, current.address);
      if (hasDialog) closeDialog();
      else history.back();
    } else {
      write('replaceState', mark ?? {});
      arrive(location.hash, mark !== null);
    }
  });
}
