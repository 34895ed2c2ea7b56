// How to finish each game knowing only the names of its controls, and a check by axe-core.
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

export const boxes =
  /^(Ones|Twos|Threes|Fours|Fives|Sixes|\w+ of a Kind|Full House|\w+ Straight|Yahtzee|Chance)/;

/** For each game, the controls to press: whichever comes first in this list and is enabled. */
export const games = {
  lottery: [/^Flip$/],
  word: [/^[A-Z]$/],
  21: [/^\+3/, /^\+1/],
  war: [/^Skip to end/],
  yahtzee: [boxes, /^Roll/],
  yatzy: [boxes, /^(\w+ Pairs?|Yatzy)/, /^Roll/],
  pig: [/^Hold/, /^Roll/],
};

/** Sets the speed at which bots wait the least. */
export async function hurryBots(page, open) {
  await open('#/settings');
  await page.getByRole('button', { name: 'Instant' }).click();
}

/** Calls `press` with one control after another until the game is over. */
export async function finish(page, game, press) {
  const enabled = (name) => page.getByRole('button', { name, disabled: false }).first();
  const end = enabled('Back to menu');
  const choices = games[game].map(enabled);
  for (;;) {
    await choices
      .reduce((either, choice) => either.or(choice), end)
      .first()
      .waitFor();
    if (await end.count()) break;
    for (const choice of choices) {
      if ((await choice.count()) === 0) continue;
      await press(choice);
      break;
    }
  }
  await expect(page.getByRole('log')).toContainText(/win|lose|tie|draw/);
}

export async function expectNoViolations(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 300)}`);
  expect.soft(found, page.url()).toEqual([]);
}
