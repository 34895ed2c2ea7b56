// Farkle, with its rules really solved in the page's worker.
import { expect, phone, test } from './support/fixtures.mjs';
import { expectNoViolations } from './support/games.mjs';
import { press } from './support/play.mjs';

test.use(phone);

test('the worker solves the standard rules, and the hint has their chance', async ({
  page,
  open,
}) => {
  test.slow(); // on a loaded machine a solve takes many times as long
  const worker = page.waitForEvent('worker');
  await open('#/farkle?seed=e');
  await press(page, 'Roll 6 dice');
  await press(page, 'Die 5: 1');
  await worker;

  await press(page, /^Hint/);
  await press(page, 'Show hint');
  // As the native solver has it, for 3 5 5 2 1 1 at the start of a game.
  await expect(page.getByText('Best: Keep 1, then roll. Win chance 50.8%.').first()).toBeAttached({
    timeout: 90_000,
  });
  await expectNoViolations(page);

  await page.reload();
  await expect(page.getByRole('button', { name: 'Die 5: 1', pressed: true })).toBeAttached();

  await open('#/settings');
  await page.getByRole('switch', { name: /^Plain view/ }).click();
  await open('#/farkle?seed=e');
  await press(page, 'Roll 5 dice');
  await expect(page.getByRole('img', { name: 'Set aside: 1' })).toBeVisible();
  await expectNoViolations(page);
});
