// With no WebGL the mirror itself is the interface. Whatever can be played here can be played by
// the accessibility tree alone, since there is nothing else.
import { expect, phone, test } from './support/fixtures.mjs';
import { expectNoViolations, finish, games, hurryBots } from './support/games.mjs';
import { isGold, isPaper, shareOfPixels } from './support/pixels.mjs';
import { centreOf, press, routes } from './support/play.mjs';
import { chromiumOptions } from './support/programs.mjs';

test.use({ ...phone, deviceScaleFactor: 1, launchOptions: chromiumOptions('--disable-3d-apis') });

const fitsAcross = (page) =>
  page.evaluate((width) => document.documentElement.scrollWidth <= width, phone.viewport.width);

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

test('a chart’s table keeps its words whole, and scrolls by keyboard', async ({ page, open }) => {
  await open('#/odds?seed=demo&trials=10000');
  const heading = page.getByRole('columnheader', { name: 'Observed' });
  const linesOf = (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getClientRects().length;
  };
  expect(await heading.evaluate(linesOf)).toBe(1);
  const table = page.getByRole('table').first();
  await table.press('ArrowRight');
  await expect.poll(() => table.evaluate(({ scrollLeft }) => scrollLeft)).toBeGreaterThan(0);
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

for (const viewport of [phone.viewport, { width: 1366, height: 650 }]) {
  test.describe(`at ${viewport.width} pixels`, () => {
    test.use({ viewport, isMobile: false });

    /** Clicks without moving, and checks that the control is under the pointer each time. */
    async function clickInPlace(page, name, clicks, afterEach = () => {}) {
      const control = page.getByRole('button', { name });
      const { x, y } = await centreOf(control);
      const { y: top } = await control.boundingBox();
      for (let click = 0; click < clicks; click++) {
        await page.mouse.click(x, y);
        await afterEach();
        const box = await control.boundingBox();
        expect(Math.abs(box.y - top), `${name} after click ${click + 1}`).toBeLessThan(3);
        expect([box.x < x, x < box.x + box.width]).toEqual([true, true]);
      }
    }

    test('twenty clicks without moving are twenty rolls, and then twenty cards', async ({
      page,
      open,
    }) => {
      await open('#/?seed=demo');
      await clickInPlace(page, /^Roll$/, 20);
      await expect(page.getByText('Roll 20', { exact: true })).toBeAttached();
      await clickInPlace(page, /^Deck/, 20);
      await expect(page.getByRole('listitem')).toHaveCount(20);
    });

    test('no game’s main control moves from under the pointer', async ({ page, open }) => {
      await open('#/war?seed=demo.2');
      await clickInPlace(page, /^Battle$/, 20);
      await open('#/yahtzee?seed=demo');
      await clickInPlace(page, /^Roll/, 3);
      await hurryBots(page, open);
      await open('#/21?seed=c.1');
      await clickInPlace(page, '+1', 4, () =>
        page.getByRole('button', { name: '+1', disabled: false }).waitFor(),
      );
    });
  });
}
