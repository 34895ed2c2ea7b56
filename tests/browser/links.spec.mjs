// Links as mail and chat leave them. tests/unit/app/link_reader_test.cpp has the many ways.
import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.mjs';

test.use({ serviceWorkers: 'allow', allowedErrors: /status of 404/ });

test('a mangled link opens from the host, from the stored site, and pasted', async ({
  page,
  open,
  site,
}) => {
  const turn = readFileSync('tests/records/v2/friends/invitation.txt', 'utf8').trim();
  const fragment = turn.slice(turn.indexOf('#'));
  const opened = () =>
    expect(page.getByRole('button', { name: 'Join', exact: true })).toBeVisible();

  await page.goto(site.url + fragment.replace('#', '%23'), { waitUntil: 'commit' });
  await opened();
  expect(page.url()).toBe(site.url + fragment);

  await open(`?from=chat${encodeURIComponent(fragment)}`);
  await opened();

  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await site.close();
  await open(encodeURIComponent(fragment));
  await opened();

  await open('#/settings');
  await page.getByRole('textbox', { name: 'Link or record' }).focus();
  await page.keyboard.insertText(
    `Ann wrote:\n${(site.url + fragment).replace(/.{1,50}/g, '> $&\n')}`,
  );
  await page.keyboard.press('Enter');
  await opened();
});
