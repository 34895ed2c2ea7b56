// The browser's own notifications, for a turn that comes while the page is out of sight.

import type { Services } from './bridge';
import { AlertPermission } from './enums';
import { tr } from './language';

const permissions = {
  default: AlertPermission.Unasked,
  granted: AlertPermission.Granted,
  denied: AlertPermission.Denied,
};

const permission = (): AlertPermission =>
  'Notification' in window ? permissions[Notification.permission] : AlertPermission.Unavailable;

async function show(body: string): Promise<void> {
  const title = tr('Game of Chance');
  // The tag makes one of those that several tabs raise for a turn.
  const options = { body, tag: body, renotify: true };
  try {
    const notification = new Notification(title, options);
    notification.addEventListener('click', () => {
      focus();
    });
    addEventListener('focus', notification.close.bind(notification), { once: true });
  } catch {
    // A phone allows only a service worker's.
    await (await navigator.serviceWorker.ready).showNotification(title, options);
  }
}

export const alertServices: Services = {
  'alert.permission': () => String(permission()),
  'alert.ask': () => Notification.requestPermission(),
  'alert.show': (args) => {
    if (!document.hidden || permission() !== AlertPermission.Granted) return;
    show(args.text(0)).catch(() => undefined);
  },
};
