// Playing to win in Chromium: how long the page's worker takes over each turn, and its memory.
// The games are those of winning.cpp, and the endgames the slowest that it has found.
import { execFileSync } from 'node:child_process';

import { inChromium, report } from './support/browser.mjs';

const slowestEndgames = {
  forced: ['win forced 152 40 1 140 45 1 -25', 'win forced 2152 38 0 58 8 1 -37'],
  yatzy: ['win yatzy 280 37 0 25 37 0 3', 'win yatzy 20500 42 0 32793 41 0 2'],
};

function gamesOf(rules) {
  const text = execFileSync('build/native/tests/bench/winning', ['requests', rules]).toString();
  return text
    .trim()
    .split('\n')
    .map((game) => game.split(','));
}

// In the page: holds back the worker's orders until `releaseWorker`, which waits for the page's own
// solve. Then `timeJob` orders a job, and returns the milliseconds to its answer.
function lendTheWorker() {
  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      const ending = () =>
        new Promise((resolve, reject) => {
          const hear = ({ data }) => {
            if (data.type === 'running') return;
            this.removeEventListener('message', hear);
            if (data.type === 'finished') resolve();
            else reject(new Error(data.reason));
          };
          this.addEventListener('message', hear);
        });
      const held = [];
      this.postMessage = (order) => held.push(order);
      window.releaseWorker = () => {
        delete this.postMessage;
        for (const order of held) this.postMessage(order);
        return ending();
      };
      let job = 1e6; // far from the page's own
      window.timeJob = async (text) => {
        const start = performance.now();
        this.postMessage({ type: 'start', job: ++job, request: new TextEncoder().encode(text) });
        await ending();
        return performance.now() - start;
      };
    }
  };
}

// In the worker, before it has its module.
function exposeTheMemory() {
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(module, imports) {
      super(module, imports);
      self.megabytes = () => this.exports.memory.buffer.byteLength / 1e6;
    }
  };
}

async function measure(rules, { page, open }) {
  const games = gamesOf(rules);
  await page.addInitScript(lendTheWorker);
  const started = page.waitForEvent('worker');
  await open('#/advisor');
  await page.screenshot(); // waits for the first frame's shaders
  const worker = await started;
  await worker.evaluate(exposeTheMemory);
  await page.evaluate(() => window.releaseWorker());

  // The page is idle, so its process's time is the worker's. Other programs stretch only the clock.
  const devTools = await page.context().browser().newBrowserCDPSession();
  const processorTime = async () => {
    const { processInfo } = await devTools.send('SystemInfo.getProcessInfo');
    const renderers = processInfo.filter(({ type }) => type === 'renderer');
    return renderers.reduce((sum, { cpuTime }) => sum + 1000 * cpuTime, 0);
  };
  const time = async (request) => {
    const before = await processorTime();
    const clock = await page.evaluate((text) => window.timeJob(text), request);
    return { clock, processor: (await processorTime()) - before };
  };
  const megabytes = () => worker.evaluate(() => self.megabytes());
  const show = (name, { clock, processor }) => {
    report(`${rules}: ${name}`, `${processor.toFixed(0)} ms, by the clock ${clock.toFixed(0)}`);
  };
  await time(`solve ${rules}`);
  const solved = await megabytes();

  const turns = [];
  for (const request of games.flat()) turns.push(await time(request));
  show('the first turn of a visit', turns.shift());
  turns.sort((a, b) => a.processor - b.processor);
  show(`the slowest of the other turns of ${games.length} games`, turns.at(-1));
  for (const request of slowestEndgames[rules]) show(request, await time(request));
  report(
    `${rules}: added to the worker's memory`,
    `${((await megabytes()) - solved).toFixed(1)} MB`,
  );
}

// A small page, because drawing in software would take the worker's processor.
for (const rules of Object.keys(slowestEndgames)) {
  await inChromium((tools) => measure(rules, tools), { viewport: { width: 360, height: 640 } });
}
