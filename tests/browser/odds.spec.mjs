// The Odds screen in a real browser, whose worker must give the numbers of `chance simulate`.
import { readFileSync } from 'node:fs';
import { chance } from '../cli/support.mjs';
import { canvasPixels, expect, laptop, phone, test } from './support/fixtures.mjs';
import { expectNoViolations } from './support/games.mjs';
import { press } from './support/play.mjs';

async function downloadCsv(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Download CSV'),
  ]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

function terminalCsv(game, trials) {
  const shuffles = game === 'deck' ? ['--shuffle', 'all'] : [];
  const seed = ['--seed', 'demo'];
  return chance(['simulate', game, '--games', String(trials), ...seed, ...shuffles, '--csv'])
    .stdout;
}

const shown = (page, text) => page.getByText(text, { exact: true });

test.describe('on a laptop', () => {
  test.use(laptop);

  test('each experiment runs, and its CSV is the terminal’s', async ({ page, open }) => {
    await open('#/odds?seed=demo');
    for (const [tab, game, noun] of [
      ['Dice', 'roll', 'roll'],
      ['Shuffles', 'deck', 'shuffle'],
      ['Lottery', 'lottery', 'game'],
      ['War', 'war', 'game'],
      ['Yahtzee', 'yahtzee', 'game'],
    ]) {
      await press(page, tab);
      await press(page, `Run 1 ${noun}`);
      await press(page, `Run 100 ${noun}s`);
      await expect(shown(page, `101 ${noun}s`)).toBeAttached();
      await expect(page.getByRole('table').first().getByRole('cell').first()).toHaveText(/%/);

      const { name, text } = await downloadCsv(page);
      expect(name).toBe(`odds-${game}-demo-101.csv`);
      expect(text).toBe(terminalCsv(game, 101));
    }
  });

  test('a long run stops midway, and its link gives the same figures', async ({ page, open }) => {
    await open('#/odds?experiment=war&seed=demo&trials=1000000000');
    await expect(page.getByRole('progressbar')).toBeAttached();
    await expect(shown(page, /^[1-9][\d,]* of 1,000,000,000$/)).toBeAttached();
    await page.getByRole('button', { name: 'Stop' }).dispatchEvent('click');
    await expect(page.getByRole('progressbar')).toHaveCount(0);

    const trials = Number(/trials=(\d+)/.exec(page.url())[1]);
    expect(trials).toBeLessThan(1e9);
    const stopped = await downloadCsv(page);
    const battles = stopped.text.split('\n').filter((line) => line.startsWith('battles,'));
    expect(battles.reduce((sum, line) => sum + Number(line.split(',')[2]), 0)).toBe(trials);

    await page.reload();
    await expect(shown(page, `${trials.toLocaleString('en')} games`)).toBeAttached();
    expect(await downloadCsv(page)).toEqual(stopped);
  });

  test('the game of Yahtzee that is shown is the one the worker counted', async ({
    page,
    open,
  }) => {
    await open('#/odds?experiment=yahtzee&seed=demo&trials=1');
    const [, score] = /^score,(\d+),1,/m.exec(terminalCsv('yahtzee', 1));
    await expect(page.getByRole('group', { name: 'The latest game' })).toContainText(
      `perfect play scored ${score}.`,
    );
    await expectNoViolations(page);
  });

  test('presenting gives the chart the screen, until Escape', async ({ page, open }) => {
    await open('#/odds?seed=demo&trials=10000');
    await expect(shown(page, '10,000 rolls')).toBeAttached();
    const chart = page.getByRole('slider', { name: 'How often each result comes' });
    const usual = await chart.boundingBox();
    await press(page, 'Present');
    await expect(page.getByRole('navigation')).toHaveCount(0);
    expect((await chart.boundingBox()).width).toBeGreaterThan(1.2 * usual.width);
    await expectNoViolations(page);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('navigation')).toBeAttached();
  });
});

test.describe('on a phone', () => {
  test.use({ ...phone, deviceScaleFactor: 1 });

  test('a chart is drawn, and a tap or a key shows a value', async ({ page, open }) => {
    await open('#/odds?seed=demo');
    const chart = page.getByRole('slider', { name: 'How often each result comes' });
    await chart.scrollIntoViewIfNeeded();
    const pixelsOf = async (colour) => {
      const { data } = await canvasPixels(page, chart);
      let count = 0;
      for (let at = 0; at < data.length; at += 4)
        count += Number(data.readUIntBE(at, 3) === colour);
      return count;
    };
    const [gold, paper] = [0xf2c14e, 0xfdfbf5];
    expect(await pixelsOf(gold)).toBeLessThan(200); // only the key

    await page.getByRole('button', { name: 'Run 10,000 rolls' }).tap();
    await expect.poll(() => pixelsOf(gold)).toBeGreaterThan(1000);

    const { height } = await chart.boundingBox();
    await chart.tap({ position: { x: 150, y: height - 40 } });
    await expect(chart).toHaveAttribute('aria-valuetext', /^Chance, .*Exact: 63\.3%$/);
    await expect.poll(() => pixelsOf(paper)).toBeGreaterThan(5000);
    await page.keyboard.press('ArrowUp');
    await expect(chart).toHaveAttribute('aria-valuetext', /^Small Straight, /);
  });

  test('a lesson is gone through, and axe-core finds no violation', async ({ page, open }) => {
    await open('#/odds?seed=demo');
    for (const [presses, text] of [
      [['Run 1 roll'], /^Dice: .*Counts of the faces/],
      [['Close up'], 'Rolls needed'],
      [['Shuffles', 'Run 1 shuffle'], 'Off by one: 0 stayed put'],
      [['Steps', /^Step$/, /^Step$/], 'j can only be 0.'],
      [['Paths', 'Off by one', 'Skip to end'], /only 2 of the 6 orders/],
      [['Lottery', 'Numbers'], '1/256'],
      [['Play', /^Play 1$/], /^The first 1 came on flip/],
    ]) {
      for (const name of presses) await press(page, name);
      await expect(shown(page.getByRole('main'), text)).toBeAttached();
      await expectNoViolations(page);
    }
  });
});
