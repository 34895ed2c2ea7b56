// Playing to win, with the chances really worked out in the page's worker.
import { expect, laptop, test } from './support/fixtures.mjs';
import { yahtzeeBoxes as boxes } from './support/play.mjs';

const button = (page, name) => page.getByRole('button', { name, disabled: false });
const send = (page, name) => button(page, name).last().dispatchEvent('click');
const working = { timeout: 90_000 };

test.use({ ...laptop, reducedMotion: 'reduce' });
test.slow();

// The Champion's turn may have to wait for its chances, so it can take more than one Skip.
async function skipUntil(page, locator) {
  await expect(async () => {
    if (await button(page, /^Skip the bot/).count()) {
      await button(page, /^Skip the bot/).dispatchEvent('click', {}, { timeout: 1000 });
    }
    await expect(locator).toBeAttached({ timeout: 1000 });
  }).toPass(working);
}

test('a game against the Champion has estimated hints, exact ones, and a chart', async ({
  page,
  open,
}) => {
  await open('#/yahtzee');
  await send(page, 'New game');
  await send(page, 'Champion');
  await send(page, 'Start');
  await expect(button(page, /^Card of Champion bot/)).toBeAttached();
  await open('#/yahtzee?seed=demo');

  const main = page.getByRole('main');
  for (const box of boxes) {
    await skipUntil(page, button(page, /^Roll$/));
    await send(page, /^Roll$/);
    if (box === 'Ones') {
      await send(page, /^Hint/);
      await send(page, 'Show hint');
      await expect(main).toContainText('estimated win chance', working);
      await expect(main).toContainText(/Large Straight: 261\.5, about 54\.0% to win, best/);
    } else if (box === boxes.at(-3)) {
      await send(page, /^Hint/);
      await expect(main).toContainText('exact win chance', working);
    }
    await send(page, new RegExp(`^${box}: score`));
  }
  await skipUntil(page, button(page, /^Review/));
  await expect(button(page, /^Card of Champion bot: \d+ points, 1st/)).toBeAttached();

  await send(page, /^Review/);
  const chart = page.getByRole('table', { name: 'Who was ahead' });
  await expect(chart.getByRole('row')).toHaveCount(1 + 27, working);
  await expect(chart.getByRole('row').nth(1)).toContainText(/Start \(estimate\).*(49\.9|50\.0)%/);
  await send(page, 'Next player');
  await expect(main.getByText(/^No mistakes in \d+ moves/)).toBeAttached();
});
