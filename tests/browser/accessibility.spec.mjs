// Every screen for those who use a keyboard or a screen reader.
import { expect, laptop, phone, test } from './support/fixtures.mjs';
import { expectNoViolations, finish, hurryBots } from './support/games.mjs';
import { press, routes } from './support/play.mjs';

const focusIsOnANode = (page) => page.evaluate(() => 'id' in document.activeElement.dataset);

/** Tabs to a control, backwards if it comes earlier, and presses Enter. */
async function pressByKeyboard(page, control) {
  const direction = () =>
    control.evaluate((element) => {
      if (element === document.activeElement) return null;
      const earlier = element.compareDocumentPosition(document.activeElement);
      return earlier === Node.DOCUMENT_POSITION_FOLLOWING ? 'Shift+Tab' : 'Tab';
    });
  for (let key = await direction(); key; key = await direction()) await page.keyboard.press(key);
  await page.keyboard.press('Enter');
}

for (const [name, size] of Object.entries({ phone, laptop })) {
  test.describe(`on a ${name}`, () => {
    test.use(size);

    test('axe-core finds no violation on any screen', async ({ page, open }) => {
      for (const route of routes) {
        await open(route);
        await expectNoViolations(page);
      }
    });
  });
}

test('nor in a game’s dialogs, at its end, or in its history', async ({ page, open }) => {
  await open('#/war?seed=demo');
  for (const path of [
    ['How to play'],
    ['New game'],
    ['More', 'Check the dice'],
    ['More', 'Share'],
  ]) {
    for (const name of path) await press(page, new RegExp(`^${name}`));
    await expectNoViolations(page);
    while (await page.getByRole('dialog').count()) await page.keyboard.press('Escape');
    expect(await focusIsOnANode(page)).toBe(true);
  }
  await press(page, 'Skip to end');
  await expectNoViolations(page);
  await open('#/history');
  await page.getByText(/War/).first().waitFor();
  await expectNoViolations(page);
});

// Yahtzee has keys of its own, which its own test plays by.
for (const game of ['lottery', 'word', '21', 'war']) {
  test(`${game} is finished by Tab and Enter, and the focus is never lost`, async ({
    page,
    open,
  }) => {
    await hurryBots(page, open);
    await open(`#/${game}?seed=demo`);
    await finish(page, game, async (control) => {
      await pressByKeyboard(page, control);
      expect(await focusIsOnANode(page)).toBe(true);
    });
    await expect(page.getByRole('button', { name: 'Play again' })).toBeFocused();
  });
}

test('rolls and cards are announced', async ({ page, open }) => {
  await open('#/?seed=demo');
  await press(page, 'Roll');
  await press(page, /^Deck/);
  await expect(page.getByRole('log').locator('div')).toHaveText([
    '2, 4, 2, 2, 3: Three of a Kind, 15% of rolls',
    '10 of Diamonds',
  ]);
});

test.describe('exploring by touch', () => {
  test.use(phone);

  /** Whether a finger finds the element, by the hit test that screen readers use. */
  const isFound = (locator) =>
    locator.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === element;
    });

  test('finds dice, cards, scores and the status', async ({ page, open }) => {
    const mirror = page.locator('#mirror');
    await open('#/?seed=demo');
    await press(page, /^Roll$/);
    await press(page, /^Deck/);
    expect(await isFound(page.getByRole('button', { name: 'Hold die 2, showing 4' }))).toBe(true);
    expect(await isFound(page.getByRole('listitem'))).toBe(true);
    await open('#/yahtzee?seed=demo');
    expect(await isFound(mirror.getByText(/^Upper bonus/))).toBe(true);
    await open('#/21?seed=c.1');
    expect(await isFound(mirror.getByText(/Your turn/))).toBe(true);
  });

  test('a slider is a real one, which a screen reader can adjust', async ({ page, open }) => {
    await open('#/odds?seed=demo');
    const chart = page.getByRole('slider', { name: 'How often each result comes' });
    await chart.fill('0');
    await expect(chart).toHaveAttribute('aria-valuetext', /^Yahtzee/);
    await chart.fill('2');
    await expect(chart).toHaveAttribute('aria-valuetext', /^Full House/);

    await open('#/war?seed=demo.28');
    await press(page, 'Skip to end');
    await open('#/history');
    await press(page, /^Player 1 beat/);
    const move = page.getByRole('slider', { name: 'Move' });
    await move.fill('7');
    await expect(move).toHaveAttribute('aria-valuetext', /^7 of/);
    await page.keyboard.press('ArrowRight');
    await expect(move).toHaveValue('8');
    await move.tap({ position: { x: 2, y: 10 } });
    await expect(move).toHaveAttribute('aria-valuetext', /^0 of/);
  });
});
