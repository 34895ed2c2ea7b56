// Presses that must not count: a held key's repeats, and the end of a drag.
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
