// Loads the module and joins it to the page.

import createChance, { type ChanceModule } from 'chance-module';
import { followDialog, watchAddress } from './address';
import { announce } from './announcer';
import { loadAsset } from './assets';
import { Bridge, messageOf, withBytes } from './bridge';
import { EventKind, Source } from './enums';
import { listenToInput } from './input';
import { english, tr } from './language';
import { localeServices } from './locales';
import { Mirror } from './mirror';
import type { FrameUpdate, UiEvent } from './nodes';
import { keepOffline } from './offline';
import { Program } from './program';
import { platformServices } from './services';
import { hasWebGl, paintServices, watchPrinting, watchSurface } from './surface';
import { addFonts, textServices } from './text';

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(english(`The page has no #${id}.`));
  return found;
}

function fail(cause: unknown): void {
  element('failure-cause').textContent = messageOf(cause);
  document.documentElement.dataset.state = 'failed';
}

function sendEvent(module: ChanceModule, event: UiEvent): boolean {
  const { kind, id, text, x = 0, y = 0, source = Source.Program, timeStamp = 0 } = event;
  const seconds = timeStamp / 1000;
  return withBytes(module, id, (idAddress, idSize) =>
    withBytes(module, text, (textAddress, textSize) =>
      Boolean(
        module._chance_event(kind, idAddress, idSize, textAddress, textSize, x, y, source, seconds),
      ),
    ),
  );
}

async function start(): Promise<void> {
  if (typeof WebAssembly !== 'object') throw new Error(tr('This browser has no WebAssembly.'));
  const program = new Program();
  // With other dice, the table too needs the code that comes later.
  const opensTable = /^#?\/?(\?|$)/.test(location.hash) && !/[?&]dice=/.test(location.hash);
  if (!opensTable) program.prepareScreens();
  const [wasmBinary, regular, bold, locales] = await Promise.all([
    loadAsset('chance.wasm'),
    loadAsset('fonts/Inter-Regular-latin.ttf'),
    loadAsset('fonts/Inter-Bold-latin.ttf'),
    localeServices(element('splash')),
  ]);
  addFonts(regular, bold);

  const canvas = element('canvas') as HTMLCanvasElement;
  const host = new Bridge();
  const module = await createChance({
    instantiateWasm: (imports, receive) => {
      program.start(wasmBinary, imports).then(receive, fail);
    },
    canvas,
    host,
    locateFile: (name) => name,
    onAbort: fail,
  });
  if (!opensTable) await program.addScreens();
  const addScreens = async (): Promise<void> => {
    await program.addScreens();
    module._chance_add_screens();
  };
  const mirror = new Mirror(element('mirror'));
  host.attach(module);
  host.provide({
    ...platformServices,
    ...locales,
    ...textServices,
    ...paintServices(module),
    need_screens: () => {
      addScreens().catch(fail);
    },
    mirror: (args) => {
      const update = JSON.parse(args.text(0)) as FrameUpdate;
      mirror.apply(update);
      followDialog(mirror.hasDialog());
      announce(element('announcer'), update.announcements);
    },
  });

  withBytes(module, regular, (regularAddress, regularSize) => {
    withBytes(module, bold, (boldAddress, boldSize) => {
      module._chance_start(regularAddress, regularSize, boldAddress, boldSize, hasWebGl(canvas));
    });
  });
  if (!opensTable) module._chance_add_screens();
  watchSurface(element('stage'), canvas, module);
  watchPrinting(module);
  watchAddress(
    (fragment, revisited) => {
      withBytes(module, fragment, (address, size) => {
        module._chance_arrive(address, size, revisited);
      });
    },
    () => sendEvent(module, { kind: EventKind.Key, text: 'Escape' }),
  );
  listenToInput(element('mirror'), (event) => !mirror.patching && sendEvent(module, event));

  // At the first sign of a player, so that they are there by the time that one is chosen.
  for (const first of ['pointerdown', 'keydown']) {
    addEventListener(first, () => void addScreens().catch(() => undefined), {
      once: true,
      capture: true,
    });
  }

  document.documentElement.dataset.state = 'ready';
  keepOffline();
}

document.documentElement.dataset.state = 'starting';
start().catch(fail);
