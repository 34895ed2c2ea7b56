// Steps of play that several tests and benchmarks share.

export const routes = [
  '',
  'games',
  'yahtzee',
  'war',
  'lottery',
  'word',
  '21',
  'pig',
  'yatzy',
  'yacht',
  'farkle',
  'cards',
  'pad',
  'friend',
  'training',
  'advisor',
  'odds',
  'history',
  'settings',
].map((page) => `#/${page}`);

export const yahtzeeBoxes = [
  ...['Ones', 'Twos', 'Threes', 'Fours', 'Fives', 'Sixes', 'Three of a Kind', 'Four of a Kind'],
  ...['Full House', 'Small Straight', 'Large Straight', 'Yahtzee', 'Chance'],
];

export function press(page, name) {
  return page.getByRole('button', { name }).first().click();
}

/** The middle of a control, for a pointer that is to stay there. */
export async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function rollYahtzee(page) {
  await press(page, /^Roll/);
  await page.getByRole('button', { name: /^Die 5: \d/ }).waitFor();
}

/** A game's first hint, which has to be confirmed. It shows only once the solver has run. */
export async function askForHint(page) {
  await press(page, /^Hint/);
  await press(page, /^Show hint/);
  await page.getByText(/^Keep/).first().waitFor();
}
