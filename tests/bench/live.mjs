// How long a turn takes to show on a friend's device, through a relay on this machine.
import { chromium } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Friend, hasRelay, liveSite } from '../browser/support/friends.mjs';
import { boxes } from '../browser/support/games.mjs';
import { laptop, phone } from '../browser/support/page.mjs';
import { chromiumOptions } from '../browser/support/programs.mjs';
import { report } from './support/browser.mjs';

// Long enough for the waits between tries to have reached their longest.
const OUTAGE_MS = 20_000;

/** Milliseconds from the press that ends a turn until the other page has its first roll. */
async function timeTurn(mover, watcher) {
  await mover.press('Roll');
  await mover.button(boxes).waitFor();
  await watcher.button(/^Waiting/).waitFor();
  await watcher.page.evaluate(() => {
    const mirror = document.getElementById('mirror');
    const waiting = () => mirror.innerHTML.includes('Waiting for');
    window.shown = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (waiting()) return;
        observer.disconnect();
        requestAnimationFrame(() => resolve(Date.now()));
      });
      observer.observe(mirror, { subtree: true, childList: true, attributes: true });
    });
  });
  const pressed = await mover.button(boxes).evaluate((box) => {
    const now = Date.now();
    box.click();
    return now;
  });
  return (await watcher.page.evaluate(() => window.shown)) - pressed;
}

/** Milliseconds from the end of an outage until the turn that was taken during it can be answered. */
async function timeReturn(mover, watcher, cut, mend) {
  await mover.button('Roll').waitFor();
  await cut();
  await mover.takeTurn();
  await sleep(OUTAGE_MS);
  await mend();
  const mended = Date.now();
  await watcher.button('Roll').waitFor();
  return Date.now() - mended;
}

async function measure() {
  const site = await liveSite();
  const browser = await chromium.launch(chromiumOptions());
  try {
    const ann = await Friend.arrive(browser, site, 'Ann', { ...laptop, plain: false });
    const ben = await Friend.arrive(browser, site, 'Ben', { ...phone, plain: false });
    await ben.join(await ann.invite('Yahtzee', 'Live'));
    const times = [];
    for (let round = 0; round < 10; round++) {
      times.push(await timeTurn(ben, ann), await timeTurn(ann, ben));
    }
    times.sort((first, second) => first - second);
    report('A turn shows on the other device, median of 20', `${times[10]} ms`);
    report('  the slowest', `${times.at(-1)} ms`);
    const offline = (is) => () => ann.context.setOffline(is);
    const announced = await timeReturn(ben, ann, offline(true), offline(false));
    report('It shows after the network has come back', `${announced} ms`);
    const unannounced = await timeReturn(ann, ben, site.stopRelay, site.startEmptyRelay);
    report('  after the relay has come back, unannounced and empty', `${unannounced} ms`);
  } finally {
    await browser.close();
    await site.close();
  }
}

if (hasRelay()) await measure();
else console.log('Skipped: ntfy is not installed.');
