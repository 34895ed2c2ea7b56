// The page's half of working offline; service_worker.ts is the other.
import { isSingleFile } from './assets';

const HOUR_MS = 3_600_000;

/** Has the stored copy made whole, should the browser have emptied it, and looks for a newer one. */
async function check(): Promise<void> {
  const version = document.querySelector<HTMLMetaElement>('meta[name=version]')?.content;
  const registration = await navigator.serviceWorker.register('service-worker.js');
  // Both, since this page may be closed before a new version has been stored.
  for (const worker of [registration.installing, registration.active]) {
    worker?.postMessage({ language: document.documentElement.lang });
  }
  if (!registration.active) return; // it is being installed
  registration.active.postMessage(version);
  await registration.update();
}

let keeping = false;

function checkIfShown(): void {
  // The API is missing over plain HTTP, and throws where storage is blocked. The game plays on.
  if (!document.hidden) check().catch(() => undefined);
}

/** Adds the catalogue of the language that is now spoken to the stored copy. */
export function keepCatalogue(): void {
  if (keeping) checkIfShown();
}

/** Stores the whole site on the device. Call it once play has begun, as it downloads the rest. */
export function keepOffline(): void {
  if (isSingleFile) return;
  keeping = true;
  checkIfShown();
  // By itself a browser looks only when a page loads, and an installed one stays open for weeks.
  document.addEventListener('visibilitychange', checkIfShown);
  addEventListener('online', checkIfShown);
  setInterval(checkIfShown, HOUR_MS);
}
