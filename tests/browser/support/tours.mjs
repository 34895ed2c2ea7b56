// Every screen, dialog and ending, and the way to each. A tour is one visit; each of its states is
// reached from the one before, on an upright phone. To add a state, add a line.
import { readFileSync } from 'node:fs';
import { games } from './games.mjs';

const frozen = (name) => readFileSync(new URL(`../../records/${name}`, import.meta.url));
const linkTo = (name) => `#/shared?g=${String(frozen(name)).trim()}`;
const invitation = new URL(String(frozen('v2/friends/invitation.txt'))).hash;
const patterns = (names) => names.map((name) => (name.test ? name.source : `^${name}$`));

/** Presses the first of `names` that is on offer; with `until`, again and again until that is. */
function pressInPage(page, names, until) {
  const press = ([choices, end]) => {
    const offered = [...document.querySelectorAll('button:not([inert], [aria-disabled])')];
    const find = (name) => offered.find(({ textContent }) => new RegExp(name).test(textContent));
    if (end && find(end)) return true;
    const control = choices.map(find).find(Boolean);
    control?.click();
    return control && !end;
  };
  return page.waitForFunction(press, [patterns(names), until?.source], { polling: 10 });
}

/** A step is an address, the name of a button, or a function of the page. */
export function takeStep(step, page, open) {
  if (typeof step === 'function') return step(page);
  return step.startsWith?.('#') ? open(step) : pressInPage(page, [step]);
}

const playOut = (game) => (page) =>
  pressInPage(page, [/^Skip the bot/, ...games[game]], /^(Back to menu|Review)/);
const playOutFarkle = (page) =>
  pressInPage(page, [/^Skip the bot/, /^Bank \d/, /^Keep \d/, /^Roll \d/], /^Back to menu/);
const see = (text) => (page) => page.locator('#mirror').getByText(text).first().waitFor();
const type = (name, text) => (page) => page.getByRole('textbox', { name }).first().fill(text);
const key = (name) => (page) => page.keyboard.press(name);
const laptop = (page) => page.setViewportSize({ width: 1366, height: 650 });
const importing = (name) => async (page) => {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: /^Import/ }).click();
  const file = { name: 'file.json', mimeType: 'application/json', buffer: frozen(name) };
  await (await chooser).setFiles(file);
};

const damagingASave = async (page) => {
  // Its notice quotes the format, and so grows too long for any free place.
  await page.evaluate(() => {
    const save = JSON.stringify({ format: 'a format that no release knows '.repeat(3) });
    localStorage.setItem(`game-of-chance:${location.pathname}:saves/damaged.json`, save);
  });
  await page.reload();
};

const hurried = ['#/settings', 'Instant'];
const sixes = Array(5).fill('Enter 6');
const close = key('Escape');

export const tours = {
  'the sections': {
    'the table': ['#/?seed=demo'],
    'dealing and sorting': ['Roll', /^Deck/, 'More'],
    'three hands': [close, 'More hands', 'More hands', /^Deck/],
    'a hand picked up': ['Play hand 1', /^Draw a card/, 'Turn up a card'],
    'a hand passed on': ['Hide and pass on', /^Draw a card/],
    'the games': ['#/games'],
    'an empty History': ['#/history'],
    Settings: ['#/settings'],
    'a warning': ['#/nowhere'],
    'a link cut short': ['#/shared?g=1abc'],
    'a long notice': ['#/games', damagingASave, 'Read more'],
    'the question before deleting damaged data': [close, '#/settings', /^Delete/],
  },

  'any dice': {
    'choosing dice': ['#/?seed=demo', 'Other dice'],
    'a mistake in the notation': [type('Dice notation', '2d1')],
    'dice that are held': [type('Dice notation', '4d6kh3'), 'Roll 4d6kh3', /^Hold die 1/],
    'the odds of a roll': ['Show the odds'],
    'checking the table’s dice': ['Check the dice'],
  },

  Odds: {
    'no trials': ['#/odds?seed=demo'],
    dice: [/^Run 100 /],
    presenting: [laptop, 'Present'],
    shuffles: [close, '#/odds?experiment=deck&seed=demo&trials=100'],
    'the steps of a shuffle': ['Steps'],
    'the paths of a shuffle': ['Paths'],
    lottery: ['#/odds?experiment=lottery&seed=demo&trials=100'],
    'the paradox': ['Play'],
    War: ['#/odds?experiment=war&seed=demo&trials=100'],
    Pig: ['#/odds?experiment=pig&seed=demo&trials=100'],
    Yahtzee: ['#/odds?experiment=yahtzee&seed=demo'],
    'a prediction': ['#/odds?experiment=dice&dice=2d6&seed=demo'],
    'the choice of dice': ['Any dice'],
    'the grid': [close, 'Grid'],
    'a class’s link': ['Class'],
    'a class’s results': ['Show results', see('Fewest')],
    'a pupil’s numbers': ['#/odds?experiment=dice&dice=2d6&pupils=12&pupil=ask'],
    'a pupil’s trials': ['Pupil 12', 'Run 100 rolls', see('100 rolls')],
  },

  'War, and the dialogs of every game': {
    'a battle': ['#/war?seed=demo.28', 'Battle'],
    'How to play': ['How to play'],
    'New game': [close, 'New game'],
    More: [close, 'More'],
    'Check the dice': ['Check the dice'],
    Share: [close, 'More', 'Share'],
    'the ending': [close, playOut('war')],
    'the replay': ['More', 'Replay'],
  },

  'the small games': {
    'the game of 21': [...hurried, '#/21?seed=demo'],
    '21, ended': [playOut('21')],
    lottery: ['#/lottery?seed=demo'],
    'lottery, ended': [playOut('lottery')],
    'the question before an undo': ['Undo'],
    Pig: [close, '#/pig', 'New game', 'Person', 'Start', /^Roll/],
    'Pig, ended': [playOut('pig')],
    word: ['#/word?seed=demo'],
    'word, ended': [playOut('word')],
    'is this a word': ['New game', 'Person', 'Start', 'B', 'O', 'S', see('Is this a word')],
  },

  Yahtzee: {
    'before a roll': [...hurried, '#/yahtzee?seed=demo'],
    'a roll': [/^Roll/],
    'the question before a hint': [/^Hint/],
    'a hint': ['Show hint', see(/^Best/)],
    'every move': [/^Hint/],
    'How to play': [close, 'How to play'],
    'all cards': [close, 'All cards'],
    'the ending': [close, playOut('yahtzee')],
    'the final cards': [/^Card of/],
    'the review': [close, /^Review/, 'Costliest'],
    'a retry': [/^Retry/],
    'its answer': ['Show answer'],
    Training: [close, '#/training', 'Puzzles', see('Show answer')],
    'a puzzle’s answer': ['Show answer'],
    habits: ['Habits'],
    'all habits': ['All habits'],
    boxes: [close, 'Boxes'],
    'the Advisor': ['#/advisor'],
    advice: ['#/advisor?dice=11666', see(/^Keep 6 6 6/)],
    'the Advisor’s card': [/^Scorecard/],
    'a rival’s card': [/^Rival$/, 'Add the rival’s card'],
  },

  'other games of five dice': {
    'the daily game': [...hurried, '#/daily'],
    'the daily game, ended': [playOut('yahtzee')],
    Yatzy: ['#/yatzy?seed=demo', /^Roll/],
    'Yatzy, ended': [playOut('yatzy')],
    'the Yatzy Advisor': ['#/yatzy-advisor'],
    'the Farkle Advisor': ['#/farkle-advisor?dice=155236&target=1000', see(/^Keep 1/)],
    'its scores': [/^Scores/],
    'a line-up of three': ['#/yahtzee', 'New game', 'Add a player'],
    'real dice': [/^Real dice/, 'Start'],
    'the turns to correct': [...sixes, /^Sixes/, 'More', 'Correct a turn'],
    'a correction': [/^Round 1/],
    'a correction that is refused': [
      ...['Cancel', ...sixes, /^Sixes/, ...sixes, /^Sixes/, ...sixes, /^Chance/],
      ...['More', 'Correct a turn', /^Round 1: Player 1/, /^Chance/, see('Nothing was changed')],
    ],
    'a challenge': [close, linkTo('v2/marks/challenge.txt')],
  },

  Farkle: {
    'its house rules': [...hurried, '#/farkle', 'New game', /^House rules/],
    'the keys for one': [/^Target/],
    'before a roll': ['1', '0', '0', '0', 'OK', 'Use these rules', 'Start', '#/farkle?seed=demo'],
    'marked dice': ['Roll 6 dice', 'Die 2: 1'],
    'a hint': [/^Hint/, 'Show hint', see(/^Best/)],
    'every move': [/^Hint/],
    'How to play': [close, 'How to play'],
    'the ending': [close, playOutFarkle],
    'the replay': ['More', 'Replay'],
  },

  'the pad, and History': {
    'an empty pad': ['#/pad'],
    'the values of a box': [/^Player 1, Sixes/],
    'the values of Chance': ['18', /^Player 2, Chance/],
    'a shared pad': [close, linkTo('v2/pad/link.txt')],
    'an import': ['#/history', importing('v2/pad/backup.json'), see(/^Imported/)],
    'head to head': [(page) => page.getByRole('cell').getByRole('button').first().click()],
    renaming: [/^Rename/],
    'the question before a merge': [/^(Ann|Bo)$/, see('Merge these two')],
    'the games of a namesake': [
      ...[close, close, (page) => page.getByRole('cell').getByRole('button').first().click()],
      'Tell apart',
    ],
    'the question of who you are': [close, 'Choose my name'],
    'a finished pad': [close, / beat /, /^Correct/],
    'the question about settings': ['#/history', importing('v1/backup.json'), see('Use them')],
    History: ['Use them'],
    'the question before a delete': [/^Delete/],
  },

  'the pad’s rounds': {
    'a blank card': ['#/pad?card=blank'],
    'its name and rules': ['Name and rules'],
    'a Farkle card': [close, '#/pad?card=farkle'],
    'the house rules': ['House rules'],
    'one of them': [/^Three pairs/],
    'who is at the table': ['OK', close, 'Farkle', 'Players: join or leave'],
    'a correction': [close, /^Player 1, round 1/],
  },

  friends: {
    'the form': ['#/friend'],
    'its rules': ['Rules'],
    'waiting for a friend': [close, type('Your name', 'Ann'), 'Invite'],
    'the question before leaving': ['Leave this table'],
    'an invitation': [close, invitation],
    'a game': [type('Your name', 'Ben'), 'Join'],
    'its More': ['More'],
    'its fingerprint': ['Check the dice'],
    'moving to another device': [close, 'More', 'Move to another device'],
    'the question before resigning': [close, 'More', /^Resign/],
    resigned: ['Resign'],
    'the list': ['#/friend'],
    'a game that is not here': [`#/friend?id=${'0'.repeat(24)}`],
  },
};
