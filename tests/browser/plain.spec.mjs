// With no WebGL the mirror itself is the interface. Whatever can be played here can be played by
// the accessibility tree alone, since there is nothing else.
import { expect, phone, test } from './support/fixtures.mjs';
import { expectNoViolations, finish, games, hurryBots } from './support/games.mjs';
import { isGold, isPaper, shareOfPixels } from './support/pixels.mjs';
import { press, routes } from './support/play.mjs';
import { chromiumOptions } from './support/programs.mjs';

test.use({ ...phone, deviceScaleFactor: 1, launchOptions: chromiumOptions('--disable-3d-apis') });

const fitsAcross = (page) => page.evaluate(() => document.documentElement.scrollWidth <= 360);

test('the dice, Roll, the result and the deck are plain HTML', async ({ page, open }) => {
  await open('#/?seed=demo');
  await expect(page.locator('#canvas')).toBeHidden();
  await press(page, 'Roll');
  await press(page, /^Deck/);
  await expect(page.getByRole('textbox', { name: 'Result' })).toHaveValue('Three of a Kind');
  await expect(page.getByRole('listitem')).toHaveText(['10 of Diamonds']);

  const share = async (locator, passes) => {
    await locator.scrollIntoViewIfNeeded();
    return shareOfPixels(page, locator, passes);
  };
  expect(await share(page.getByRole('button', { name: 'Roll' }), isGold)).toBeGreaterThan(0.7);
  expect(await share(page.getByRole('listitem'), isPaper)).toBeGreaterThan(0.5);
  const pips = (name) =>
    share(page.getByRole('img', { name }), (red, green) => red < 40 && green < 45);
  expect((await pips('Die 2: 4')) / (await pips('Die 1: 2'))).toBeCloseTo(2, 0);
});

test('every screen fits a phone, and axe-core finds no violation', async ({ page, open }) => {
  for (const route of routes) {
    await open(route);
    expect.soft(await fitsAcross(page), route).toBe(true);
    await expectNoViolations(page);
  }
});

for (const game of Object.keys(games)) {
  test(`${game} is played to its end`, async ({ page, open }) => {
    await hurryBots(page, open);
    await open(`#/${game}?seed=demo`);
    await finish(page, game, (control) => control.click());
    expect(await fitsAcross(page)).toBe(true);
    await expectNoViolations(page);
  });
}
