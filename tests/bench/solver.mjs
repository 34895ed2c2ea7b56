// The solve from cold: in a new Chromium, and by `chance solve`, start-up included.
// BASELINE may name another solver's command, which is then timed in the same run.
import { execFileSync, execSync } from 'node:child_process';

import { chromium } from '@playwright/test';

import { serve } from '../../tools/site/server.mjs';
import { ready } from '../browser/support/page.mjs';
import { chromiumOptions, siteFolder } from '../browser/support/programs.mjs';
import { program } from '../cli/support.mjs';

const RUNS = 5;

async function median(measure) {
  const seconds = [];
  for (let run = 0; run < RUNS; run++) seconds.push(await measure());
  return seconds.sort((a, b) => a - b)[RUNS >> 1];
}

function secondsOf(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

// From making the worker, before its module is compiled, to the table's arrival on the page.
function timeTheWorker() {
  return new Promise((resolve) => {
    window.Worker = class extends Worker {
      constructor(address) {
        const start = performance.now();
        super(address);
        this.addEventListener('message', ({ data }) => {
          if (data.type === 'finished') resolve((performance.now() - start) / 1000);
        });
      }
    };
    location.hash = '#/advisor';
  });
}

async function solveInChromium(site) {
  const browser = await chromium.launch(chromiumOptions());
  try {
    // A small page, because drawing in software would take the solver's processor.
    const viewport = { width: 360, height: 640 };
    const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
    await page.goto(`${site.url}#/games`);
    await ready(page);
    await page.screenshot(); // waits for the first frame's shaders
    return await page.evaluate(timeTheWorker);
  } finally {
    await browser.close();
  }
}

const other = process.env.BASELINE;
const baseline = other && (await median(() => secondsOf(() => execSync(other))));
const report = (name, seconds) => {
  const ratio = baseline ? `, ${(seconds / baseline).toFixed(2)} of the baseline's time` : '';
  console.log(`${name}: ${seconds.toFixed(3)} s${ratio}`);
};

if (baseline) console.log(`Baseline: ${baseline.toFixed(3)} s`);
report('chance solve', await median(() => secondsOf(() => execFileSync(program, ['solve']))));
const site = await serve(siteFolder);
report('Solve in Chromium, from cold', await median(() => solveInChromium(site)));
await site.close();
