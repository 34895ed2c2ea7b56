// A held key, a drag, and keyboards of other lands.
import { expect, test } from './support/fixtures.mjs';
import { press } from './support/play.mjs';

const nameField = (page) => page.getByRole('textbox', { name: 'Player 1’s name' });

test('a held Enter presses one button, once', async ({ page, open }) => {
  await open('#/21');
  await page.getByRole('button', { name: 'New game' }).focus();
  await page.keyboard.down('Enter');
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(page.getByRole('button', { name: 'Start' })).toBeFocused();
});

test('selecting a name by dragging out of its dialog leaves it open', async ({ page, open }) => {
  await open('#/21');
  await press(page, 'New game');
  await nameField(page).hover();
  await page.mouse.down();
  await page.mouse.move(5, 300);
  await page.mouse.up();
  await expect(nameField(page)).toBeFocused();
  await page.mouse.click(5, 300);
  await expect(nameField(page)).toBeHidden();
});

const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Presses the key in the place of `code` on a layout where it types `key`. */
async function pressOnLayout(page, key, code) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, text: key });
  await devTools.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code });
}

async function openWordForTwo(page, open) {
  await open('#/word');
  for (const name of ['New game', 'Person', 'Start']) await button(page, name).click();
}

test('a Russian R rolls, and a French 1 keeps the first die', async ({ page, open }) => {
  await open('#/yahtzee?seed=demo');
  await pressOnLayout(page, 'к', 'KeyR');
  await expect(button(page, 'Roll · 2 left')).toBeAttached();
  await pressOnLayout(page, '&', 'Digit1');
  await expect(page.getByRole('button', { name: /^Die/, pressed: true })).toHaveText([/^Die 1/]);
});

test('French and Dvorak keyboards spell with their own letters', async ({ page, open }) => {
  await openWordForTwo(page, open);
  for (const [key, code] of [
    ['a', 'KeyQ'],
    [',', 'KeyM'],
    ['ù', 'Quote'],
    ["'", 'KeyQ'],
    ['p', 'KeyR'],
    ['e', 'KeyD'],
  ]) {
    await pressOnLayout(page, key, code);
  }
  await expect(page.getByRole('img', { name: 'Letters: A P E', exact: true })).toBeAttached();
});
