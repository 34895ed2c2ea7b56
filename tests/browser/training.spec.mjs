// From a lost game to Training, with the game really solved in the page's worker.
import { expect, phone, ready, test } from './support/fixtures.mjs';
import { boxes, expectNoViolations, hurryBots } from './support/games.mjs';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const solving = { timeout: 90_000 };

test.use(phone);
test.slow(); // on a loaded machine a solve takes many times its usual second

const facesOf = (names) => names.map((name) => /: (\d)/.exec(name)[1]).join(' ');

test('a mistake against the Champion is explained, and comes back after a reload', async ({
  page,
  open,
}) => {
  await hurryBots(page, open);
  await open('#/yahtzee');
  await button(page, 'New game').click();
  await button(page.getByRole('group', { name: 'Player 2 is' }), 'Champion').click();
  await button(page, 'Start').click();

  // Its first roll is a large straight, which goes in Ones; so does each later one in the next box.
  await open('#/yahtzee?seed=demo');
  for (let round = 1; round <= 13; round++) {
    await expect(page.getByText(`Round ${round} of 13`)).toBeAttached(solving);
    await button(page, 'Roll').dispatchEvent('click', {}, solving);
    await page.getByRole('button', { name: boxes, disabled: false }).first().dispatchEvent('click');
  }
  await expect(page.getByRole('heading', { name: /^Champion bot wins/ })).toBeAttached(solving);

  await button(page, 'Review').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Moves: −' })).toBeAttached();
  await button(page, 'Costliest').click();
  const costliest = page.getByRole('button', { name: /^Retry/ }).first();
  const [, moment, dice] = /^Retry: (Round \d+, roll \d), ([\d ]+),/.exec(
    await costliest.textContent(solving),
  );
  await costliest.click();
  await button(page, 'Show answer').click();
  const advice = page.getByRole('dialog').getByText(/^Best: /);
  const best = await advice.textContent();
  const reason = await advice.locator('xpath=following-sibling::*[1]').textContent();
  expect(reason).toMatch(/\d.*\.$/);

  await page.reload();
  await ready(page);
  await open('#/training');
  await expect(page.getByRole('region', { name: 'Rule of thumb' })).toBeAttached(solving);
  await expectNoViolations(page);
  await button(page, 'Puzzles').click();
  // The review goes by the chance of winning, and Training by points.
  const puzzle = page.getByRole('heading', { name: /^Round/ });
  for (let shown; (shown = await puzzle.textContent(solving)) !== moment;) {
    await button(page, 'Skip').click();
    await expect(puzzle).not.toHaveText(shown);
  }
  expect(facesOf(await page.getByRole('button', { name: /^Die/ }).allTextContents())).toBe(dice);
  await expectNoViolations(page);
  await button(page, 'Show answer').click();
  await expect(page.getByRole('main')).toContainText(best);
  await expect(page.getByRole('main')).toContainText(reason);

  await button(page, 'Habits').click();
  await button(page, 'All habits').click();
  await expect(page.getByRole('button', { name: /points a game/ }).first()).toBeAttached();
  await page.keyboard.press('Escape');
  await button(page, 'Boxes').click();
  await expect(page.getByRole('row', { name: /^Bonus rate 0% 6[789]%$/ })).toBeAttached(solving);
  await expectNoViolations(page);
});
