// A press that lands on what has only just appeared is dropped, and the next that is meant counts.
import { expect, phone, test } from './support/fixtures.mjs';
import { clickRun, keyRun, lookAgain, tapRun } from './support/pace.mjs';
import { centreOf } from './support/play.mjs';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const result = (page) => page.getByRole('region', { name: 'Result' });
const shown = (page, text) => page.getByRole('main').getByText(text).first();

/** Off the very centre, where only a script lands. */
async function fingerOn(control) {
  const { x, y } = await centreOf(control);
  return { x: x + 3, y: y + 2 };
}

async function doubleTap(page, name) {
  await tapRun(page, await fingerOn(button(page, name)), { times: 2, apart: 120 });
}

async function openForTwo(page, open, game) {
  await open(`#/${game}`);
  for (const name of ['New game', 'Person', 'Start']) await button(page, name).click();
}

test.describe('on a phone', () => {
  test.use(phone);

  test('a double tap on the S of BOS does not answer Yes', async ({ page, open }) => {
    await openForTwo(page, open, 'word');
    for (const letter of 'BO') await button(page, letter).tap();
    await doubleTap(page, 'S');
    await expect(shown(page, 'Is this a word?')).toBeAttached();
    await lookAgain(page);
    await button(page, 'Yes').tap();
    await expect(result(page)).toContainText('Congratulations');
  });

  test('steady taps on Battle stop at the result', async ({ page, open }) => {
    await open('#/war?seed=demo.28');
    const place = await fingerOn(button(page, 'Battle'));
    await button(page, 'Battle').evaluate((battle) => {
      for (let battles = 0; battles < 54; battles++) battle.click();
    });
    await tapRun(page, place, { times: 10, apart: 700 });
    await expect(result(page)).toContainText('58 battles');
  });

  test('a double tap on Back to menu stays at the menu', async ({ page, open }) => {
    await open('#/war?seed=demo.28');
    await button(page, 'Skip to end').tap();
    await doubleTap(page, 'Back to menu');
    await expect(page).toHaveURL(/#\/games$/);
  });

  test('in 21 a double tap does not make the other person’s move', async ({ page, open }) => {
    await openForTwo(page, open, '21');
    await doubleTap(page, '+1');
    await lookAgain(page);
    await expect(shown(page, 'The current number is: 2')).toBeAttached();
    await button(page, '+1').tap();
    await expect(shown(page, 'The current number is: 3')).toBeAttached();
  });
});

test('typing PLAY does not answer Yes to PLA', async ({ page, open }) => {
  await openForTwo(page, open, 'word');
  await expect(button(page, 'Hint')).toBeEnabled();
  await keyRun(page, [...'play'], { apart: 150 });
  await expect(shown(page, 'Is this a word?')).toBeAttached();
  await lookAgain(page);
  await page.keyboard.press('y');
  await expect(result(page)).toContainText('Congratulations');
});

test('a steady Enter ends Yahtzee, and does not press the result’s main button', async ({
  page,
  open,
}) => {
  await open('#/daily'); // which is played alone
  const rounds = Array(13).fill(['ArrowDown', 'Enter', 'Enter']).flat();
  await keyRun(page, ['r', ...rounds, 'Enter', 'Enter'], { apart: 400 });
  await expect(page.locator(':focus')).toHaveText('Share');
  await expect(page.getByRole('log')).not.toContainText(/copied|copy/i);
});

test('clicks are timed by when they were made, not by when they are handled', async ({
  page,
  open,
}) => {
  await open('#/yahtzee?seed=demo');
  const roll = page.getByRole('button', { name: /^Roll/ });
  const place = await centreOf(roll);
  await page.evaluate(() => {
    const beBusy = () => {
      for (const end = performance.now() + 600; performance.now() < end;);
    };
    addEventListener('click', beBusy, { once: true });
  });
  await clickRun(page, place, { times: 2, apart: 152 });
  await expect(roll).toHaveText('Roll · 2 left');

  await open('#/yahtzee?seed=another');
  await page.reload();
  await clickRun(page, await centreOf(roll), { times: 2, apart: 310 });
  await expect(roll).toHaveText('Roll · 1 left');
});
