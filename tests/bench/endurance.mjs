// Memory and DOM size over 10,000 random actions across all screens. Any error fails it.
import { routes } from '../browser/support/play.mjs';
import { inChromium, report } from './support/browser.mjs';

const actions = 10_000;
const checkpoints = 5;

/** Runs in the page before its script: keeps hold of the module's memory. */
function instrument() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    WebAssembly.instantiate = instantiate; // The first module is the one that has it.
    const result = await instantiate(...args);
    const exports = Object.values(result.instance.exports);
    window.wasmMemory = exports.find((value) => value instanceof WebAssembly.Memory);
    return result;
  };
}

/** Runs in the page: presses, types and navigates at random, and ends on a fresh table. */
async function wander({ count, seed, routes }) {
  const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  for (let done = 0; done < count; done++) {
    const controls = [...document.querySelectorAll('#mirror :is(button, input:not([readonly]))')];
    // Live play would need a relay, and has a benchmark of its own.
    const usable = (element) => !element.closest('[inert]') && element.textContent !== 'Live';
    const control = pick(controls.filter(usable));
    if (done % 50 === 0 || !control) {
      location.hash = pick(routes);
    } else if (control instanceof HTMLInputElement) {
      control.value = pick(['', '7', 'Zoë', '李雷', '66616']);
      control.dispatchEvent(new InputEvent('input', { bubbles: true }));
    } else {
      control.click();
    }
    await pause();
  }
  location.hash = '#/?seed=demo';
  await new Promise((resolve) => setTimeout(resolve, 1000));
}

await inChromium(
  async ({ page, open }) => {
    await page.addInitScript(instrument);
    page.on('filechooser', () => undefined);
    await open('#/');
    const devtools = await page.context().newCDPSession(page);

    for (let checkpoint = 1; checkpoint <= checkpoints; checkpoint++) {
      await page.evaluate(wander, { count: actions / checkpoints, seed: checkpoint, routes });
      await devtools.send('HeapProfiler.collectGarbage');
      const { usedSize } = await devtools.send('Runtime.getHeapUsage');
      const { nodes } = await devtools.send('Memory.getDOMCounters');
      const wasm = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
      const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
      report(
        `After ${(checkpoint * actions) / checkpoints} random actions`,
        `wasm ${megabytes(wasm)}, script ${megabytes(usedSize)}, ${nodes} DOM nodes`,
      );
    }
  },
  { acceptDownloads: false, viewport: { width: 640, height: 480 } },
);
