// lab9.html, alone in a folder and opened from disk.
import { copyFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, ready, test as base } from './support/fixtures.mjs';
import { finish, games, hurryBots } from './support/games.mjs';
import { askForHint, press, rollYahtzee } from './support/play.mjs';

const test = base.extend({
  open: async ({ page, siteFolder }, use, info) => {
    const copy = info.outputPath('my lab9.html');
    copyFileSync(join(siteFolder, 'lab9.html'), copy);
    const address = pathToFileURL(copy).href;
    const others = [];
    page.on('request', (request) => {
      const url = request.url();
      if (!url.startsWith(address) && !/^(blob|data):/.test(url)) others.push(url);
    });
    await use(async (route) => {
      await page.goto(address + route);
      await ready(page);
    });
    expect(others).toEqual([]);
  },
});

test('is at most 3 MB', ({ siteFolder }) => {
  expect(statSync(join(siteFolder, 'lab9.html')).size).toBeLessThanOrEqual(3_000_000);
});

test('rolls and deals', async ({ page, open }) => {
  await open('#/?seed=demo');
  await press(page, /^Roll$/);
  await expect(page.getByRole('textbox', { name: 'Result' })).toHaveValue('Three of a Kind');
  await press(page, 'Deck, 52 cards left');
  await expect(page.getByRole('list', { name: 'Hand 1' })).toHaveText('10 of Diamonds');
});

test('has the coach', async ({ page, open }) => {
  await open('#/yahtzee?seed=demo');
  await rollYahtzee(page);
  await askForHint(page);
});

test('keeps a score on the pad', async ({ page, open }) => {
  await open('#/pad');
  await press(page, 'Player 1, Sixes: empty');
  await press(page, /^18$/);
  await expect(page.getByRole('cell', { name: 'Player 1, Total: 18' })).toBeAttached();
});

test('sets a puzzle and runs an experiment', async ({ page, open }) => {
  await open('#/training');
  await expect(page.getByRole('button', { name: 'Show answer' })).toBeAttached();
  await open('#/odds?experiment=pig&seed=demo&trials=100');
  await expect(page.getByText(/^100 games/).first()).toBeAttached();
});

test('rolls any dice with their odds, plays a card, and pools a class', async ({ page, open }) => {
  await open('#/?dice=2d6&seed=demo');
  await press(page, /^Roll/);
  await expect(page.getByRole('textbox', { name: 'Result' })).toHaveValue(/^6\b.*6 or more: 72%/);
  await open('#/cards');
  await press(page, /^Draw a card/);
  await press(page, '10 of Diamonds');
  await expect(page.getByRole('main')).toContainText('Take from the pile: 10 of Diamonds');
  await open('#/odds?experiment=dice&dice=2d6&pupils=12');
  await expect(page.getByRole('rowheader', { name: 'Fewest' }).first()).toBeAttached();
});

test('a copied link opens from disk, and says how to open it elsewhere', async ({
  page,
  context,
  open,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const links = [
    ['#/odds?seed=demo', ['Run 100 rolls'], /^100 rolls/],
    ['#/war?seed=demo', ['Battle', 'More', 'Share'], 'Continue this game'],
  ];
  for (const [route, presses, shown] of links) {
    await open(route);
    for (const name of [...presses, 'Copy link']) await press(page, name);
    await expect(page.getByRole('region', { name: 'Notice' })).toContainText('paste it into');
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await page.goto('about:blank');
    await page.goto(link);
    await expect(page.getByText(shown).first()).toBeAttached();
  }
});

for (const game of Object.keys(games)) {
  test(`plays ${game} to its end`, async ({ page, open }) => {
    await hurryBots(page, open);
    await open(`#/${game}?seed=demo`);
    await finish(page, game, (control) => control.dispatchEvent('click'));
  });
}
