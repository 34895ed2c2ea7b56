// The Advisor and the Review, with the game really solved in the page's worker.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { expect, laptop, phone, ready, test } from './support/fixtures.mjs';

// Ada and Grace, who both play as the Beginner bot does, with the seed "review".
const finishedGame =
  '#/review?g=10BSoXVmvohCuPTfb2e1645wywjiewn600vJfKqZHJ800Z8i1dcZ0tBC5fwQYU7ZphCHMG34t9keB02hopjoMfbVEFdKSdn5PzPBNlwQOfPWL50FRomiVvQJVBdVEDBQhuC60kwytzIoJL50dkirv76lJE36QVnW3lV6SCrqVpTU7ZphCoDMlFngO660jnaDFLwSHb0SO8eJzuv654OWKbmEHFcL3';
const dilemma = '#/advisor?dice=11666&rules=free';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const moves = (page) => page.getByRole('group', { name: 'Moves' }).getByRole('button');
const solving = { timeout: 90_000 };

test.slow(); // on a loaded machine a solve or a simulation takes many times its usual second

async function expectDilemma(page) {
  await expect(moves(page).first()).toHaveAccessibleName('Keep 6 6 6: 265.1, best', solving);
}

async function term(page, name) {
  const text = await page.getByRole('listitem').filter({ hasText: name }).textContent(solving);
  return Number(text.split(': ')[1].replace('−', '-'));
}

for (const [size, device] of Object.entries({ phone, laptop })) {
  test.describe(size, () => {
    test.use(device);

    test('the Advisor ranks typed dice, follows a move and survives a reload', async ({
      page,
      open,
    }) => {
      await open('#/advisor?rules=free');
      for (const face of '116') await button(page, `Enter ${face}`).click();
      await page.keyboard.type('66');
      await expectDilemma(page);
      await button(page, 'Score Full House: 253.9, −11.2').click();
      await page.reload();
      await ready(page);
      if (size === 'phone') await button(page, 'Scorecard (12 open)').click();
      await expect(button(page, 'Full House: filled')).toHaveAttribute('aria-pressed', 'true');
      await page.getByRole('textbox', { name: 'Upper total' }).fill('5');
      if (size === 'phone') await button(page, 'Advice').click();
      await expect(page.getByRole('main')).toContainText('cannot be 5: no upper box is filled.');
    });

    test('the Review adds up, and a costly decision can be retried', async ({ page, open }) => {
      await open(finishedGame);
      expect(await term(page, 'Perfect play:')).toBe(254.6);
      const change = (await term(page, 'Luck:')) + (await term(page, 'Moves:'));
      expect(254.6 + change).toBeCloseTo(await term(page, 'Score:'), 5);

      await button(page, 'Costliest').click();
      await page
        .getByRole('button', { name: /^Retry/ })
        .first()
        .click();
      const dialog = page.getByRole('dialog');
      await expect(button(dialog, 'Show answer')).toBeVisible();
      await expect(dialog.getByRole('listitem')).toHaveCount(0);
      await button(dialog, 'Show answer').click();
      await expect(dialog.getByRole('listitem').first()).toHaveText(/, best$/);
      await expect(dialog.getByRole('listitem').filter({ hasText: 'played' })).toHaveCount(1);
    });
  });
}

test('the percentile arrives from a background run', async ({ page, open }) => {
  await open(finishedGame);
  await expect(page.getByRole('main')).toContainText(/beats \w+ \d+% of perfect games/, solving);
});

test('lab9.html solves the game from disk', async ({ page, siteFolder }) => {
  await page.goto(pathToFileURL(join(siteFolder, 'lab9.html')).href + dilemma);
  await expectDilemma(page);
});

test('a browser without SIMD gets the same answer', async ({ page, open }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  const scalar = page.waitForRequest(/worker-scalar/, solving);
  await open(dilemma);
  await scalar;
  await expectDilemma(page);
});

test.describe('when the worker fails', () => {
  test.use({ allowedErrors: /Failed to load resource/ });

  test('each kind of failure is named, and trying again recovers', async ({ page, open }) => {
    // Padded to the file's size, or the download itself would be refused.
    const spoilt = (text) => async (route) => {
      const { length } = await (await route.fetch()).body();
      await route.fulfill({ body: text.padEnd(length) });
    };
    const failures = [
      [/worker.*\.wasm/, (route) => route.fulfill({ status: 503 }), 'HTTP 503'],
      [/worker.*\.wasm/, spoilt('not wasm'), 'CompileError'],
      [/\/worker[^/]*\.js/, spoilt('throw new Error("bad script")'), 'bad script'],
    ];
    await open('#/games');
    for (const [index, [files, answer, reason]] of failures.entries()) {
      await page.route(files, answer);
      await (index === 0 ? open(dilemma) : button(page, 'Try again').click());
      await expect(page.getByRole('main')).toContainText(reason, solving);
      await page.unrouteAll();
    }
    await button(page, 'Try again').click();
    await expectDilemma(page);
  });
});
