// The services behind src/platform/web/web_platform.hpp.

import { addressServices } from './address';
import { alertServices } from './alerts';
import { loadAsset } from './assets';
import type { Services } from './bridge';
import { fileServices } from './files';
import { jobServices } from './jobs';
import { relayServices } from './relay';
import { soundServices } from './sound';
import { storageServices } from './storage';
import { wakeLockServices } from './wake_lock';

export const platformServices: Services = {
  random: (args) => crypto.getRandomValues(new Uint8Array(args.number(0))),
  asset: (args) => loadAsset(args.text(0)),
  ...addressServices,
  ...alertServices,
  ...soundServices,
  ...jobServices(),
  ...storageServices(),
  ...fileServices(),
  ...relayServices(),
  ...wakeLockServices(),
};
