// What 10,000 finished games cost: at start-up, when History opens, and to import.
import { readFileSync } from 'node:fs';
import { laptop, ready } from '../browser/support/page.mjs';
import { inChromium, report } from './support/browser.mjs';

const GAMES = 10_000;
const RUNS = 15;

function backup() {
  const records = ['yahtzee', '21', 'word', 'lottery', 'war'].map((name) =>
    JSON.parse(readFileSync(new URL(`../records/v1/${name}.json`, import.meta.url), 'utf8')),
  );
  // A sixth are a family's games on the score pad, which give the standings the most to add up.
  const family = ['North', 'East', 'South', 'West'];
  const pad = JSON.parse(
    readFileSync(new URL('../records/playthroughs/pad.json', import.meta.url), 'utf8'),
  );
  const others = pad.moves.map((move) => move.replace(/\d/, (seat) => String(Number(seat) + 2)));
  records.push({
    ...pad,
    players: family.map((name) => ({ name })),
    moves: [...pad.moves, ...others],
  });
  // The skill number is of one of them, and needs games without help.
  records[0] = { ...records[0], players: [{ name: family[0] }], assisted: false };
  const games = Array.from({ length: GAMES }, (_, index) => ({
    ...records[index % records.length],
    id: index.toString(16).padStart(32, '0'),
    ended: 1_700_000_000 + 3600 * index,
  }));
  return JSON.stringify({ format: 'game-of-chance-backup', version: 1, games });
}

/** Runs in the page before its script. */
function instrument() {
  window.appears = (test) =>
    new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        if (!test()) return;
        observer.disconnect();
        resolve(performance.now());
      }).observe(document, { subtree: true, childList: true, attributes: true });
    });
  window.started = window.appears(() => document.documentElement?.dataset.state === 'ready');
}

/** Runs `measure` several times, and gives the median of each of its figures. */
async function medians(measure) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await measure());
  const median = (name) => runs.map((run) => run[name]).sort((a, b) => a - b)[Math.floor(RUNS / 2)];
  return Object.fromEntries(Object.keys(runs[0]).map((name) => [name, median(name)]));
}

await inChromium(async ({ page, site, open }) => {
  const newcomer = await page
    .context()
    .browser()
    .newPage({ ...laptop, serviceWorkers: 'block' });
  for (const tab of [page, newcomer]) await tab.addInitScript(instrument);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const processorTime = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  };
  const startTable = async (tab) => {
    await tab.goto('about:blank');
    await tab.goto(site.url);
    await ready(tab);
    await tab.screenshot(); // waits for the first frame, which would slow what is timed next
    return tab.evaluate(() => window.started);
  };
  const openHistory = async () => {
    await startTable(page);
    const before = await processorTime();
    const elapsed = await page.evaluate(async () => {
      const listed = window.appears(() =>
        ['of 10,000', 'Standings', 'last 20 unaided games'].every((text) =>
          document.body.textContent.includes(text),
        ),
      );
      const start = performance.now();
      location.hash = '#/history';
      return (await listed) - start;
    });
    return { elapsed, processor: (await processorTime()) - before };
  };

  await open('#/settings');
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import a file' }).click();
  const buffer = Buffer.from(backup());
  const importStart = performance.now();
  await (await chooser).setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await page.getByText('Imported 10,000 games').first().waitFor({ timeout: 600_000 });
  const importSeconds = (performance.now() - importStart) / 1000;

  // The coach goes over each game once, the first time that it is wanted.
  await open('#/history');
  await page.getByRole('button', { name: 'Choose my name' }).click();
  const judgingStart = performance.now();
  await page.getByRole('dialog').getByRole('button', { name: 'North' }).click();
  await page.getByText(/^Game 40,/).waitFor({ state: 'attached', timeout: 60_000 });
  const judgingSeconds = (performance.now() - judgingStart) / 1000;

  const { withNone, withAll } = await medians(async () => ({
    withNone: await startTable(newcomer),
    withAll: await startTable(page),
  }));
  const history = await medians(openHistory);
  report('The table is playable, with no finished games', `${withNone.toFixed(0)} ms`);
  report('  with 10,000', `${withAll.toFixed(0)} ms (${(withAll / withNone).toFixed(2)} times)`);
  report(
    'History first opens, with 10,000, standings and skill',
    `${history.elapsed.toFixed(0)} ms`,
  );
  report('  processor time on the main thread', `${history.processor.toFixed(0)} ms`);
  report('Going over 40 games for the skill number, once', `${judgingSeconds.toFixed(1)} s`);
  report(
    `Importing them, ${(buffer.length / 2 ** 20).toFixed(0)} MB`,
    `${importSeconds.toFixed(1)} s`,
  );
});
