// The browser's folding of names, on the spellings that tests/unit/ui/people_screen_test.cpp gives ICU.
import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.mjs';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

// Turkish has its own rules for I, which must not be used.
test.use({ locale: 'tr-TR' });

test('the spellings on a line are one person in the standings', async ({ page, open }) => {
  const people = read('../support/spellings.txt')
    .trim()
    .split('\n')
    .map((line) => line.split('|'));
  const record = JSON.parse(read('../records/v1/lottery.json'));
  const games = people.flat().map((name, index) => ({
    ...record,
    id: `game-${index}`,
    ended: 1_700_000_000 + index,
    players: [{ name }],
  }));
  const backup = { format: 'game-of-chance-backup', version: 1, games };

  await open('#/history');
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  const buffer = Buffer.from(JSON.stringify(backup));
  await (await chooser).setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await expect(page.getByText(`Imported ${games.length} games`).first()).toBeAttached();
  await page.getByRole('button', { name: 'More players' }).press('Enter');

  const rows = page.getByRole('table', { name: 'Standings by player' }).getByRole('row');
  await expect(rows).toHaveCount(people.length + 1);
  for (const spellings of people) {
    const row = rows.filter({
      has: page.getByRole('button', { name: spellings.at(-1), exact: true }),
    });
    await expect(row.getByRole('cell').nth(1)).toHaveText(String(spellings.length));
  }
});
