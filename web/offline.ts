// The page's half of working offline; service_worker.ts is the other.
import { isSingleFile } from './assets';

async function register(): Promise<void> {
  const version = document.querySelector<HTMLMetaElement>('meta[name=version]')?.content;
  navigator.serviceWorker.controller?.postMessage(version);
  await navigator.serviceWorker.register('service-worker.js');
}

/** Stores the whole site on the device. Call it once play has begun, as it downloads the rest. */
export function keepOffline(): void {
  // The API is missing over plain HTTP, and throws where storage is blocked. The game plays on.
  if (!isSingleFile) register().catch(() => undefined);
}
