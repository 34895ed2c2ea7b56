// What the page costs its main thread: frames while idle, the time of a frame, and long tasks.
import { askForHint, press, rollYahtzee, routes } from '../browser/support/play.mjs';
import { inChromium, report } from './support/browser.mjs';

/** Runs in the page before its script: notes every frame, and every task over 50 ms. */
function instrument() {
  const request = window.requestAnimationFrame;
  window.drawnFrames = [];
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      window.drawnFrames.push(time);
      callback(time);
    });
  window.longTasks = [];
  new PerformanceObserver((list) => {
    // Only the page's scripts: without a GPU, the browser's own compositing makes long tasks too.
    const scripts = list.getEntries().flatMap((frame) => frame.scripts);
    window.longTasks.push(...scripts.map(({ duration }) => duration).filter((time) => time > 50));
  }).observe({ type: 'long-animation-frame' });
}

const take = (page, list) => page.evaluate((name) => window[name].splice(0), list);

/** Waits for animation and background work to end, for at most ten seconds. */
async function settle(page) {
  for (let tries = 0; tries < 20; tries++) {
    await page.waitForTimeout(500);
    if ((await take(page, 'drawnFrames')).length === 0) return;
  }
}

async function idleFrames({ page, open }) {
  const drawnOn = [];
  for (const route of routes) {
    await open(route);
    await settle(page);
    await page.waitForTimeout(2000);
    drawnOn.push(...(await take(page, 'drawnFrames')).map(() => route));
  }
  const where = drawnOn.length > 0 ? ` (on ${[...new Set(drawnOn)].join(', ')})` : '';
  report(
    `Frames drawn in 2 idle seconds on each of ${routes.length} screens`,
    drawnOn.length + where,
  );
}

/** The median and the 95th percentile of a trace's microseconds. */
function spread(events, field) {
  const times = events.map((event) => event[field] / 1000).sort((a, b) => a - b);
  const percentile = (share) => `${times[Math.floor(share * times.length)].toFixed(1)} ms`;
  return `median ${percentile(0.5)}, 95th percentile ${percentile(0.95)}, of ${times.length}`;
}

async function frameTime({ page, open }) {
  await open('#/?seed=demo');
  for (let left = 52; left > 0; left--)
    await page.getByRole('button', { name: /^Deck, / }).dispatchEvent('click');
  await settle(page);
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  for (let drawn = 0; drawn < 300; drawn += (await take(page, 'drawnFrames')).length) {
    // A real click would have Playwright ask for frames of its own.
    await page.getByRole('button', { name: 'Roll', exact: true }).dispatchEvent('click');
    await page.waitForTimeout(600);
  }
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const frames = traceEvents.filter(({ name }) => name === 'FireAnimationFrame');
  // Drawing in software takes every core, so the clock also counts the wait for one.
  report('A frame of rolling dice with 52 cards dealt, processor time', spread(frames, 'tdur'));
  report('  by the clock', spread(frames, 'dur'));
}

async function longTasks({ page, open }) {
  await open('#/');
  await settle(page);
  await take(page, 'longTasks');
  for (const route of routes) {
    await open(route);
    await settle(page);
  }
  await open('#/yahtzee?seed=demo');
  await rollYahtzee(page);
  await askForHint(page);
  await open('#/odds');
  await press(page, /million|1,000,000/);
  await settle(page);

  const tasks = await take(page, 'longTasks');
  const longest = tasks.length > 0 ? ` (the longest took ${Math.max(...tasks).toFixed(0)} ms)` : '';
  report('Tasks over 50 ms: every screen, a solve and a simulation', tasks.length + longest);
}

for (const measure of [idleFrames, frameTime, longTasks]) {
  await inChromium(async (visit) => {
    await visit.page.addInitScript(instrument);
    await measure(visit);
  });
}
