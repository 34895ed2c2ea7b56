// Solving each of Farkle's presets from cold: by `chance solve`, start-up included, and by the
// site's worker in a new Chromium. FARKLE_BASELINE may name another solver's command, which is given
// the preset's name and timed in the same run.
import { execSync } from 'node:child_process';
import { readdirSync } from 'node:fs';

import { siteFolder } from '../browser/support/programs.mjs';
import { program } from '../cli/support.mjs';
import { inChromium, report } from './support/browser.mjs';

const RUNS = 3;

async function least(measure) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await measure());
  return runs.sort((a, b) => a.processor - b.processor)[0];
}

// The shell's `times` ends with the user and system time of the command.
function timeCommand(command) {
  const start = performance.now();
  const output = execSync(`${command} </dev/null; times`, { encoding: 'utf8' });
  const clock = (performance.now() - start) / 1000;
  const times = [...output.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  return { clock, processor: times.reduce((sum, [, m, s]) => sum + 60 * Number(m) + Number(s), 0) };
}

// In the page: from making the worker, before its module is fetched, to the strategy's arrival.
async function solveInWorker({ script, wasm, rules }) {
  const start = performance.now();
  const worker = new Worker(script);
  const module = new Uint8Array(await (await fetch(wasm)).arrayBuffer());
  const request = new TextEncoder().encode(`farkle solution rules=${rules}`);
  await new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if (data.type === 'finished') resolve();
      else if (data.type !== 'running') reject(new Error(data.reason));
    };
    worker.postMessage({ type: 'load', module });
    worker.postMessage({ type: 'start', job: 1, request });
  });
  return (performance.now() - start) / 1000;
}

// On an empty page, so that its process's time is the worker's, compiling included.
async function timeChromium(rules) {
  const files = readdirSync(siteFolder);
  const script = files.find((name) => /^worker-\w+\.js$/.test(name));
  const wasm = files.find((name) => /^worker-simd-\w+\.wasm$/.test(name));
  let result;
  await inChromium(async ({ page, site }) => {
    const empty = `${site.url}empty.html`;
    await page.route(empty, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
    await page.goto(empty);
    await page.unrouteAll();
    const devTools = await page.context().browser().newBrowserCDPSession();
    const processorTime = async () => {
      const { processInfo } = await devTools.send('SystemInfo.getProcessInfo');
      const renderers = processInfo.filter(({ type }) => type === 'renderer');
      return renderers.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
    };
    const before = await processorTime();
    const clock = await page.evaluate(solveInWorker, { script, wasm, rules });
    result = { clock, processor: (await processorTime()) - before };
  });
  return result;
}

for (const rules of ['standard', 'simple']) {
  const other = process.env.FARKLE_BASELINE;
  const baseline = other && timeCommand(`${other} ${rules}`);
  const show = (name, { processor, clock }) => {
    const ratio = baseline
      ? `; ${(processor / baseline.processor).toFixed(4)} of the baseline`
      : '';
    report(
      `${rules}: ${name}`,
      `${processor.toFixed(2)} s, by the clock ${clock.toFixed(2)}${ratio}`,
    );
  };
  if (baseline) show('baseline', baseline);
  show(
    'chance solve',
    await least(() => timeCommand(`"${program}" solve --game farkle --rules ${rules}`)),
  );
  show('Chromium, from cold', await least(() => timeChromium(rules)));
}
