// The lottery, First to a Word, 21 and War, each played to its end by touch and by mouse.
import { canvasPixels, expect, laptop, phone, test } from './support/fixtures.mjs';

const PAPER = [0xfd, 0xfb, 0xf5];

/** The share of the canvas under an element that has the colour of cards and tiles. */
async function paperShare(page, locator) {
  const { data } = await canvasPixels(page, locator);
  let paper = 0;
  for (let at = 0; at < data.length; at += 4) {
    if (PAPER.every((channel, index) => Math.abs(data[at + index] - channel) < 12)) paper += 1;
  }
  return paper / (data.length / 4);
}

for (const [size, device] of Object.entries({ phone, laptop })) {
  test.describe(size, () => {
    test.use(device);

    const button = (page, name) => page.getByRole('button', { name, exact: true });
    const press = (page, name) => button(page, name)[device.hasTouch ? 'tap' : 'click']();
    const result = (page) => page.getByRole('region', { name: 'Result' });

    test('the lottery is lost, and then won', async ({ page, open }) => {
      await open('#/lottery?seed=demo.3');
      await page.getByRole('textbox', { name: 'Name' }).fill('李雷 <b>%s');
      await page.getByRole('textbox', { name: 'Number of flips' }).fill('4');
      await expect(page.getByText('flip 4: 1 in 16')).toBeVisible();
      await press(page, 'Flip');
      await expect(result(page)).toContainText('Womp womp! You lose!');
      await expect(page.getByRole('listitem')).toHaveText([
        'Flip 1: 0',
        'Flip 2: 1',
        'Flip 3: not flipped',
        'Flip 4: not flipped',
      ]);

      await press(page, 'Undo');
      await press(page, 'Undo anyway');
      await press(page, 'Fewer flips');
      await press(page, 'Fewer flips');
      await press(page, 'Flip');
      await expect(result(page)).toContainText('Congratulations 李雷 <b>%s, you win!');
    });

    test('Enter flips the coin as soon as the lottery is open', async ({ page, open }) => {
      await open('#/lottery?seed=demo.3');
      await page.keyboard.press('Enter');
      await expect(result(page)).toContainText('Congratulations');
    });

    test('21 is won against the bot', async ({ page, open }) => {
      await open('#/21?seed=c.1');
      await press(page, '+3');
      for (const number of [8, 12, 16, 20]) await press(page, `Say ${number}`);
      await expect(result(page)).toContainText('Congratulations Player 1, you win!');
      await press(page, 'Back to menu');
      await expect(page).toHaveURL(/#\/games$/);
    });

    test('a word is made with both keyboards, and its list is fetched only then', async ({
      page,
      open,
    }) => {
      const lists = [];
      page.on('request', (request) => /words.*\.txt/.test(request.url()) && lists.push(request));
      await open('#/games');
      expect(lists).toHaveLength(0);
      await open('#/word');
      await press(page, 'New game');
      await press(page, 'Person');
      await press(page, 'Start');
      await expect(button(page, 'Hint')).toBeEnabled();
      expect(lists).toHaveLength(1);

      await press(page, 'N');
      await page.keyboard.press('i');
      await page.keyboard.press('Shift+P');
      await expect(page.getByText('The dictionary lists this word.').first()).toBeVisible();
      const tiles = page.getByRole('img', { name: 'Letters: N I P' });
      expect(await paperShare(page, tiles)).toBeGreaterThan(0.05);
      await press(page, 'Yes');
      await expect(result(page)).toContainText(/Congratulations Player \d, you win!/);
    });

    test('War is turned, auto-played and skipped to its end', async ({ page, open }) => {
      await open('#/war?seed=demo.2');
      await press(page, 'Battle');
      const laid = page.getByRole('img', { name: /^Player 1 laid / });
      await expect(laid).toBeVisible();
      expect(await paperShare(page, laid)).toBeGreaterThan(0.1);

      await press(page, 'Auto-play');
      await expect(page.getByText(/^Battle ([3-9]|\d\d+): /)).toBeVisible();
      await press(page, 'Skip to end');
      await expect(result(page)).toContainText('It took 516 battles');
      await press(page, 'Play again');
      await expect(button(page, 'Draw pile of Player 1, 26 cards')).toBeVisible();
    });
  });
}
