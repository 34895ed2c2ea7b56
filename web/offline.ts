// The page's half of working offline; service_worker.ts is the other.
import { isSingleFile } from './assets';

/** Stores the whole site on the device. Call it once play has begun, as it downloads the rest. */
export function keepOffline(): void {
  // The API is missing over plain HTTP, and in Firefox's private windows.
  if (isSingleFile || !('serviceWorker' in navigator)) return;
  const version = document.querySelector<HTMLMetaElement>('meta[name=version]')?.content;
  navigator.serviceWorker.controller?.postMessage(version);
  // Storage may be blocked or the network down; the game plays on regardless.
  navigator.serviceWorker.register('service-worker.js').catch(() => undefined);
}
