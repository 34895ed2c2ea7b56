// Keeps the screen from going dark while players think, or watch the bots.

import type { Services } from './bridge';

export function wakeLockServices(): Services {
  let wanted = false;
  let lock: WakeLockSentinel | undefined;

  const follow = async (): Promise<void> => {
    if (!wanted) await lock?.release();
    else if (!document.hidden && (lock?.released ?? true)) {
      lock = await navigator.wakeLock.request('screen');
    }
  };
  // One change at a time. A browser may lack the lock, or refuse it to save its battery, and the
  // game is none the worse.
  let changes = Promise.resolve();
  const change = (): void => {
    changes = changes.then(follow).catch(() => undefined);
  };

  // The browser takes the lock away when the tab is hidden.
  document.addEventListener('visibilitychange', change);
  return {
    awake: (args) => {
      wanted = args.number(0) === 1;
      change();
    },
  };
}
