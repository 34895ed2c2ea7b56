// Whole games of Yahtzee. The first turns are played by real taps and clicks; the rest are pressed
// from inside the page, since each frame that a real press waits for is drawn in software.
import { expect, laptop, phone, test } from './support/fixtures.mjs';
import { press, yahtzeeBoxes } from './support/play.mjs';

const boxes = [...new Set(['Large Straight', ...yahtzeeBoxes])];

const button = (page, name) => page.getByRole('button', { name });
const send = (page, name) => button(page, name).dispatchEvent('click');

/**
 * Each of `people` turns in a round is one roll into that round's box, and bots are skipped.
 * Returns the heading of every turn and the points that its box previewed.
 */
function playRounds(page, rounds, people) {
  return page.evaluate(
    (turns) => {
      const find = (selector, start) =>
        [...document.querySelectorAll(`#mirror ${selector}`)].find(({ textContent }) =>
          textContent.startsWith(start),
        );
      const played = turns.map((box) => {
        find('button', 'Skip')?.click();
        find('button', 'Roll').click();
        const heading = find('h2', '').textContent;
        const choice = find('button', `${box}: score`);
        const points = Number(/\d+/.exec(choice.textContent));
        choice.click();
        return { heading, points };
      });
      find('button', 'Skip')?.click();
      return played;
    },
    rounds.flatMap((box) => Array(people).fill(box)),
  );
}

const sum = (turns) => turns.reduce((total, { points }) => total + points, 0);

for (const [size, device] of Object.entries({ phone, laptop })) {
  test.describe(size, () => {
    test.use(device);

    test('a whole game against a bot, then the review', async ({ page, open }) => {
      const touch = (name) => (device.hasTouch ? button(page, name).tap() : press(page, name));
      await open('#/yahtzee?seed=demo');
      await touch(/^Roll/);
      await touch('Die 2: 4');
      await expect(button(page, 'Die 2: 4')).toHaveAttribute('aria-pressed', 'true');
      await touch(/^Hint/);
      await touch('Show hint');
      await expect(
        page.locator('#mirror').getByText(/^Best: Score Large Straight.*261\.5/),
      ).toBeAttached();
      await touch('Large Straight: score 40');

      // Left alone, the bot plays its turn.
      await expect(page.getByText('Round 2 of 13')).toBeAttached({ timeout: 60_000 });
      const score = 40 + sum(await playRounds(page, boxes.slice(1), 1));
      await expect(button(page, `Card of Player 1: ${score} points, 2nd`)).toBeAttached();
      await touch('Review');
      await expect(page.getByText(`= Score: ${score}`)).toBeAttached();
    });
  });
}

for (const viewport of [
  { width: 375, height: 553 },
  { width: 712, height: 325 },
]) {
  test.describe(`${viewport.width}×${viewport.height}`, () => {
    test.use({ ...phone, viewport, reducedMotion: 'reduce' });

    test('a whole game by touch alone, with nothing to scroll to', async ({ page, open }) => {
      test.slow();
      // Unlike a locator's tap, this scrolls nothing into view.
      const tap = async (name) => {
        const control = page.getByRole('button', { name, disabled: false });
        await expect(control).toBeInViewport({ ratio: 1 });
        const { x, y, width, height } = await control.boundingBox();
        await page.touchscreen.tap(x + width / 2, y + height / 2);
      };
      await page.clock.setFixedTime('2026-03-01T12:00'); // its dice hold no joker
      await open('#/daily'); // which is played alone
      let score = 0;
      for (const box of boxes) {
        await tap(/^Roll$/);
        await tap(/^Die 5: \d/);
        const name = new RegExp(`^${box}: score`);
        const preview = await button(page, name).textContent();
        score += preview.match(/\d+/g).reduce((total, points) => total + Number(points), 0);
        await tap(name);
      }
      await expect(page.getByRole('heading', { name: `${score} points` })).toBeInViewport();
      await tap(/^Review/);
      await expect(page.getByText(`= Score: ${score}`)).toBeInViewport();
    });
  });
}

test.describe('tablet', () => {
  test.use({ ...phone, viewport: { width: 768, height: 1024 } });

  test('four people pass the dice round and are ranked', async ({ page, open }) => {
    const names = ['Ann', 'Ben', 'Chloé', '<Dev>'];
    await open('#/yahtzee');
    await button(page, 'New game').tap();
    await send(page, 'Remove player 2');
    for (const [seat, name] of names.entries()) {
      if (seat > 0) await send(page, 'Add a player');
      await page.getByRole('textbox', { name: `Player ${seat + 1}’s name` }).fill(name);
    }
    await button(page, 'Start').tap();
    // A seed in the address starts a game with the remembered players.
    await expect(page.getByRole('heading', { name: 'Ann’s turn' })).toBeAttached();
    await open('#/yahtzee?seed=family');

    const turns = [];
    for (const name of names) {
      await expect(page.getByRole('heading', { name: `${name}’s turn` })).toBeAttached();
      await button(page, /^Roll/).tap();
      const choice = button(page, /^Chance: score/);
      turns.push({
        heading: `${name}’s turn`,
        points: Number(/\d+/.exec(await choice.textContent())),
      });
      await choice.tap();
    }
    turns.push(...(await playRounds(page, boxes.slice(0, -1), names.length)));
    expect(turns.map(({ heading }) => heading)).toEqual(
      boxes.flatMap(() => names.map((name) => `${name}’s turn`)),
    );

    const ranked = names
      .map((name) => [name, sum(turns.filter(({ heading }) => heading.startsWith(name)))])
      .sort((left, right) => right[1] - left[1]);
    await expect(page.getByRole('group', { name: 'Ranking' }).getByRole('button')).toContainText(
      ranked.map(([name, score]) => `${name}: ${score} points`),
    );
    await button(page, 'Rematch').tap();
    await expect(button(page, 'Card of Ben: 0 points, to play')).toBeAttached();
  });
});

test('a whole game by keyboard alone', async ({ page, open }) => {
  const focused = page.locator(':focus');
  await open('#/daily'); // which is played alone
  await page.keyboard.press('r');
  await page.keyboard.press('3');
  await expect(button(page, /^Die 3/)).toHaveAttribute('aria-pressed', 'true');

  for (let round = 1; round <= 13; round++) {
    await page.keyboard.press('ArrowDown');
    await expect(focused).toHaveText(/: score \d+/);
    await page.keyboard.press('Enter');
    if (round === 13) break;
    await expect(focused).toHaveText('Roll');
    await page.keyboard.press('Enter');
    await expect(page.getByText(`Round ${round + 1} of 13`)).toBeAttached();
  }
  await expect(focused).toHaveText('Share');
});

test('a double click spends one roll, and a reload keeps the dice', async ({ page, open }) => {
  await page.clock.install();
  await open('#/yahtzee?seed=demo');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await button(page, /^Roll/).dblclick();
  await page.clock.resume();
  await press(page, 'Die 2: 4');
  await press(page, 'Die 4: 5');
  await expect(page.getByRole('button', { name: /^Die/, pressed: true })).toHaveCount(2);

  await page.reload();
  await expect(button(page, /^Roll/)).toHaveText('Roll · 2 left');
  await expect(page.getByRole('button', { name: /^Die/, pressed: true })).toHaveText([
    'Die 2: 4',
    'Die 4: 5',
  ]);
});
