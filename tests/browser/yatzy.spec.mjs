// Yatzy, with the game really solved in the page's worker.
import { expect, phone, ready, test } from './support/fixtures.mjs';

const button = (page, name) => page.getByRole('button', { name });
const solving = { timeout: 90_000 };

/** Puts each turn's first roll in the first open box, and skips the bot. Returns the turns made. */
function playToTheEnd(page) {
  return page.evaluate(() => {
    const find = (pattern) =>
      [...document.querySelectorAll('#mirror button')].find(({ textContent }) =>
        pattern.test(textContent),
      );
    let turns = 0;
    for (find(/^Skip/)?.click(); find(/^Roll/); find(/^Skip/)?.click()) {
      find(/^Roll/).click();
      find(/: score/).click();
      turns += 1;
    }
    return turns;
  });
}

test.use(phone);
test.slow(); // on a loaded machine a solve takes many times its usual seconds

test('a whole game of Yatzy survives a reload, and is reviewed', async ({ page, open }) => {
  await open('#/yatzy?seed=demo');
  await button(page, /^Roll/).tap();
  await button(page, /^Two Pairs: score/).tap();
  await page.reload();
  await ready(page);
  await expect(page.getByRole('main')).toContainText('of 15');
  expect(await playToTheEnd(page)).toBe(14);

  await button(page, /^Review/).dispatchEvent('click');
  await expect(page.getByRole('main')).toContainText('Perfect play: 248.4', solving);
  await expect(page.getByRole('main')).toContainText('% of perfect games', solving);
  await expect(page.getByRole('main')).not.toContainText('Yahtzee');
});

test('the Yatzy Advisor counts the bonus of 50', async ({ page, open }) => {
  const filled =
    'ones.twos.threes.fours.fives.one-pair.two-pairs.three-of-a-kind.four-of-a-kind.' +
    'small-straight.large-straight.full-house.chance.yatzy';
  await open(`#/yatzy-advisor?dice=66612&left=0&upper=45&filled=${filled}`);
  await expect(button(page, 'Score Sixes: 68.0, best')).toBeVisible(solving);
});
