// A control that looks ready answers, and nothing else appears where a finger goes on tapping.
import { canvasPixels, expect, phone, test } from './support/fixtures.mjs';
import { handOn } from './support/pace.mjs';
import { centreOf } from './support/play.mjs';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const result = (page) => page.getByRole('region', { name: 'Result' });
const shown = (page, text) => page.getByRole('main').getByText(text).first();

/** Off the very centre, where only a script lands. */
async function fingerOn(page, name) {
  const { x, y } = await centreOf(button(page, name));
  return { x: x + 3, y: y + 2 };
}

/** As a program would, which is never taken for a slip. */
async function prepare(page, names) {
  for (const name of names) await button(page, name).dispatchEvent('click');
}

async function openForTwo(page, open, game) {
  await open(`#/${game}`);
  await prepare(page, ['New game', 'Person', 'Start']);
  return handOn(page);
}

test.describe('on a phone', () => {
  test.use(phone);

  test('steady taps on Flip stop at the result, and Play again answers', async ({ page, open }) => {
    await open('#/lottery?seed=demo');
    const hand = await handOn(page);
    const flip = await fingerOn(page, 'Flip');
    await hand.tap(flip);
    const outcome = await result(page).textContent();
    const game = page.url();
    for (let taps = 0; taps < 7; taps++) await hand.tap(flip, 1000);
    await expect(result(page)).toHaveText(outcome);
    expect(page.url()).toBe(game);
    await hand.tap(await fingerOn(page, 'Play again'), 200);
    await expect(button(page, 'Flip')).toBeAttached();
  });

  test('at Pig, one who taps on never rolls for the other', async ({ page, open }) => {
    const hand = await openForTwo(page, open, 'pig');
    await open('#/pig?seed=demo');
    const roll = await fingerOn(page, 'Roll');
    for (let taps = 0; taps < 25; taps++) await hand.tap(roll, 400);
    const turnOver = shown(page, 'Player 1 rolled a 1. Player 2 to play.');
    await expect(turnOver).toBeAttached();
    await hand.tap(await fingerOn(page, 'Roll'), 100);
    await expect(turnOver).not.toBeAttached();
  });

  test('at the table, Undo stays under the finger as a third hand goes', async ({ page, open }) => {
    await open('#/?seed=demo');
    await prepare(page, ['More hands', 'More hands', ...Array(3).fill(/^Deck/)]);
    const hand = await handOn(page);
    const undo = await fingerOn(page, 'Undo');
    for (let taps = 0; taps < 5; taps++) await hand.tap(undo, 200);
    await expect(shown(page, /^1 hand$/)).toBeAttached();
    await expect(button(page, 'Deck, 52 cards left')).toBeAttached();
  });

  test('Yes comes under the S of BOS, and is deaf for half a second however it is tapped', async ({
    page,
    open,
  }) => {
    const hand = await openForTwo(page, open, 'word');
    await prepare(page, 'BO');
    const place = await fingerOn(page, 'S');
    for (let taps = 0; taps < 5; taps++) await hand.tap(place, 120);
    await expect(shown(page, 'Is this a word?')).toBeAttached();
    await hand.tap(place, 120);
    await expect(result(page)).toContainText('Congratulations');
  });

  test('a double tap on Back to menu stays at the menu', async ({ page, open }) => {
    await open('#/war?seed=demo.28');
    await prepare(page, ['Skip to end']);
    const hand = await handOn(page);
    const back = await fingerOn(page, 'Back to menu');
    for (let taps = 0; taps < 2; taps++) await hand.tap(back, 120);
    await expect(page).toHaveURL(/#\/games$/);
  });

  test('taps that follow a scroll at once all land on Add a player', async ({ page, open }) => {
    await open('#/yahtzee');
    await prepare(page, ['New game']);
    // In one task, since the browser tells of a scroll only with its next frame.
    await button(page, 'Add a player').evaluate((add) => {
      add.focus(); // as a real tap does
      add.scrollIntoView({ block: 'center' });
      const { x, y } = add.getBoundingClientRect();
      const tap = { bubbles: true, detail: 1, clientX: x + 20, clientY: y + 20 };
      for (let taps = 0; taps < 2; taps++) {
        const under = document.elementFromPoint(tap.clientX, tap.clientY);
        under.dispatchEvent(new MouseEvent('click', tap));
      }
    });
    await expect(page.getByRole('textbox', { name: /’s name$/ })).toHaveCount(4);
  });

  for (const view of ['picture', 'plain view']) {
    test(`in the ${view}, a control looks unready for as long as it is`, async ({ page, open }) => {
      await page.clock.install();
      if (view === 'plain view') {
        await open('#/settings');
        await page.getByRole('switch', { name: /^Plain/ }).dispatchEvent('click');
      }
      await open('#/yahtzee?seed=demo');
      const roll = page.getByRole('button', { name: /^Roll/ });
      const brightness = async () => {
        const { data } = await canvasPixels(page, roll);
        return data.reduce((sum, value, at) => sum + (at % 4 === 0 ? value : 0), 0) / data.length;
      };
      const place = await fingerOn(page, 'Roll');
      const ready = await brightness();
      await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));

      await (await handOn(page)).tap(place);
      await expect(roll).toBeDisabled();
      await page.clock.runFor(250);
      expect((await brightness()) / ready).toBeLessThan(0.7);
      await page.clock.runFor(100);
      await expect(roll).toBeEnabled();
      expect((await brightness()) / ready).toBeGreaterThan(0.9);
    });
  }
});

test('typing on quickly answers no question', async ({ page, open }) => {
  const hand = await openForTwo(page, open, 'word');
  await hand.type('play', 150);
  await expect(shown(page, 'Is this a word?')).toBeAttached();
});

test('at a reader’s pace Y answers Yes, and N after No is a letter', async ({ page, open }) => {
  const hand = await openForTwo(page, open, 'word');
  for (const pace of [400, 1000]) {
    await hand.type('plann', pace);
    await expect(shown(page, 'Letters: P L A N')).toBeAttached();
    await prepare(page, ['New game', 'Start']);
    await hand.type('caty', pace);
    await expect(result(page)).toContainText('Congratulations');
    await prepare(page, ['Play again']);
  }
});

test('a double Enter ends Yahtzee, and does not press the result’s main button', async ({
  page,
  open,
}) => {
  await open('#/daily'); // which is played alone
  const hand = await handOn(page);
  const rounds = Array(13).fill(['ArrowDown', 'Enter', 'Enter']).flat();
  await hand.type(['r', ...rounds], 400);
  await expect(page.locator(':focus')).toHaveText('Share');
  await expect(page.getByRole('log')).not.toContainText(/copied|copy/i);
});

test('a double click is one roll, timed by when it was made and not when it is handled', async ({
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
  const hand = await handOn(page);
  await hand.click(place);
  await hand.click(place, 152);
  await expect(roll).toHaveText('Roll · 2 left');
  await hand.click(place, 160);
  await expect(roll).toHaveText('Roll · 1 left');
});
