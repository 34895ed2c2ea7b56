// The same play in each engine, with real clicks, checking the canvas as well as the DOM.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { serve } from '../../tools/site/server.mjs';
import { readySelector } from '../browser/support/page.mjs';
import { siteFolder } from '../browser/support/programs.mjs';
import { drivers, skipReason } from './drivers.mjs';
import { colours, pointsOf, until } from './support.mjs';

/** Runs in the page: the name and box of each enabled element that the selector matches. */
function describeAll(selector) {
  return [...document.querySelectorAll(selector)]
    .filter((element) => !element.closest('[inert], [aria-disabled=true]'))
    .map((element) => ({
      name: element.value || element.getAttribute('aria-label') || element.textContent,
      box: element.getBoundingClientRect().toJSON(),
    }));
}

class Player {
  constructor(browser) {
    this.browser = browser;
  }

  async open(url) {
    await this.browser.goto('about:blank');
    await this.browser.goto(url);
    await this.find(readySelector, /./);
  }

  find(selector, name) {
    return until(`${selector} ${name}`, async () => {
      const elements = await this.browser.evaluate(describeAll, selector);
      return elements.find((element) => name.test(element.name));
    });
  }

  async press(name) {
    const { box } = await this.find('button', name);
    await this.browser.click(box.x + box.width / 2, box.y + box.height / 2);
  }

  /** The mirror is transparent, so a colour in an element's box can only be the canvas's. */
  async sees(colour, selector, name) {
    await until(`${colour} to be drawn at ${name}`, async () => {
      const { box } = await this.find(selector, name);
      const points = pointsOf(await this.browser.screenshot(), colours[colour], box);
      return points.length > 0.3 * box.width * box.height;
    });
  }

  async dice() {
    const buttons = await this.browser.evaluate(describeAll, 'button');
    return buttons.map(({ name }) => name).filter((name) => /^Die \d: \d/.test(name));
  }
}

async function rollAndDeal(player, address) {
  await player.open(`${address}#/?seed=demo`);
  await player.press(/^Roll$/);
  await player.find('input[aria-label=Result]', /^Three of a Kind$/);
  await player.press(/^Deck, 52 cards left$/);
  await player.find('button', /^Deck, 51 cards left$/);

  assert.ok(await player.browser.evaluate(() => document.querySelector('canvas').offsetWidth > 0));
  await player.sees('paper', '[role=img]', /^Die 2: 4$/);
  await player.sees('paper', 'li', /^10 of Diamonds$/);
}

async function playYahtzeeRound(player, address) {
  await player.open(`${address}#/yahtzee?seed=demo`);
  await player.press(/^Roll/);
  await player.press(/^Hint/);
  await player.press(/^Show hint/);
  await player.find('#mirror *', /^Keep/);
  const dice = await player.dice();
  assert.equal(dice.length, 5);

  await player.browser.reload();
  await player.find('button', /^Die 5: \d/);
  assert.deepEqual(await player.dice(), dice);
  await player.press(/^Chance/);
  await player.find('#mirror *', /Round 2/i);
}

for (const [name, launch] of Object.entries(drivers)) {
  describe(name, { skip: skipReason(name) }, () => {
    let site, player;
    before(async () => {
      site = await serve(siteFolder, { base: '/some/sub-path/' });
      player = new Player(await launch());
    });
    after(() => Promise.all([site.close(), player?.browser.close()]));

    test('rolls and deals', () => rollAndDeal(player, site.url));
    test('plays a Yahtzee round with a hint and a reload', () =>
      playYahtzeeRound(player, site.url));
    test('does the same in lab9.html, from disk', () =>
      playYahtzeeRound(player, pathToFileURL(join(siteFolder, 'lab9.html'))));
  });
}
