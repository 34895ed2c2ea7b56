// Friends on other devices: live through a real ntfy on this machine, and by link.
import { expect, test } from './support/friend_fixtures.mjs';
import { hasRelay } from './support/friends.mjs';
import { expectNoViolations } from './support/games.mjs';
import { laptop, phone } from './support/page.mjs';

const rounds = 13;

test.skip(!hasRelay(), 'ntfy is not installed');

/** Ben, on a phone, accepts Ann's invitation. Guests go first. */
async function liveTable(friend, bensOptions = phone) {
  const [ann, ben] = [await friend('Ann'), await friend('Ben', bensOptions)];
  await ben.join(await ann.invite('Yahtzee', 'Live'));
  return [ben, ann];
}

async function play(players, count, afterTurn = () => undefined) {
  for (let round = 0; round < count; round++) {
    for (const player of players) {
      await player.takeTurn();
      await afterTurn(player);
    }
  }
}

async function expectEqualRecords(players) {
  const [first, ...others] = await Promise.all(players.map((player) => player.record()));
  expect(first.moves).toHaveLength(2 * rounds * players.length);
  for (const other of others) expect(other).toEqual(first);
}

test('two finish Yahtzee live, with one sealed message a turn, and go on to a rematch', async ({
  friend,
}) => {
  const [ben, ann] = await liveTable(friend, { ...phone, plain: false });
  await ann.page.getByRole('link', { name: 'History' }).click();
  await expect(ann.page).toHaveTitle(/^History/);
  await ben.takeTurn();
  await expect(ann.page).toHaveTitle(/^Your turn/);
  await ann.press(/^Your turn: Yahtzee/);
  await ann.takeTurn();
  await play([ben, ann], rounds - 1);
  await expectEqualRecords([ben, ann]);

  const posts = [...ann.posts, ...ben.posts];
  // Two to join, and a lasting copy of the last turn, which nobody answers.
  expect(posts.length).toBeLessThanOrEqual(2 * rounds + 3);
  const code = (await ben.copyLink()).split('m=')[1];
  for (const post of posts) expect(post + atob(post)).not.toContain(code.slice(12, 23));

  await ann.press('Rematch');
  await ann.takeTurn();
  await ben.press('Rematch: join it');
  await ben.takeTurn();
  await ann.button('Roll').waitFor();
});

test('a reload after every turn loses nothing', async ({ friend }) => {
  const players = await liveTable(friend);
  await play(players, rounds, (player) => player.reload());
  await expectEqualRecords(players);
});

test('a player who is offline for a while is told, and catches up', async ({ friend }) => {
  const [ben, ann] = await liveTable(friend);
  await play([ben, ann], 2);
  await ben.button('Roll').waitFor();
  await ben.context.setOffline(true);
  await ben.takeTurn();
  const warning = ben.page.getByText(/cannot be reached/).first();
  await expect(warning).toBeAttached();
  await ben.button('Send your turn').waitFor();
  await ben.context.setOffline(false);
  await ann.button('Roll').waitFor();

  await ben.context.setOffline(true);
  await ann.takeTurn();
  await ben.context.setOffline(false);
  await play([ben, ann], rounds - 3);
  await expectEqualRecords([ben, ann]);
});

test('a relay that restarts empty is sent the game again', async ({ friend, site }) => {
  const [ben, ann] = await liveTable(friend);
  await play([ben, ann], 2);
  // Ben's turn reaches the relay, and is lost with it before Ann looks.
  await ben.button('Roll').waitFor();
  const address = await ann.leave();
  const posted = ben.page.waitForResponse((response) => response.request().method() === 'POST');
  await ben.takeTurn();
  await posted;
  await site.stopRelay();
  await site.startEmptyRelay();
  await ann.open(address);
  await ann.takeTurn();
  await play([ben, ann], rounds - 3);
  await expectEqualRecords([ben, ann]);
});

test.describe('with a small quota', () => {
  test.use({ relay: { quota: 8 } });

  test('the players are told, go on by link, and retry ever more slowly', async ({ friend }) => {
    const players = await liveTable(friend);
    const started = Date.now();
    let links = 0;
    await play(players, rounds, async (player) => {
      const other = players.find((each) => each !== player);
      const send = player.button(/^Send (your turn|result)$/);
      while (!(await send.count())) {
        if (await other.button('Roll').count()) return;
      }
      await expect(player.page.getByText(/has reached its limit/).first()).toBeAttached();
      await other.open(await player.copyLink());
      links++;
    });
    await expectEqualRecords(players);
    expect(links).toBeGreaterThanOrEqual(2 * rounds - 8);
    const doublings = Math.log2((Date.now() - started) / 1000) + 3;
    for (const { posts } of players) expect(posts.length).toBeLessThan(8 + doublings);
  });
});

test('three finish a game live', async ({ friend }) => {
  const [ann, ben, cy] = [await friend('Ann'), await friend('Ben', phone), await friend('Cy')];
  const invitation = await ann.invite('Yahtzee', 'Live', 3);
  await ben.join(invitation);
  await ben.page.getByText('Yahtzee: 2 of 3 seated').waitFor();
  await cy.join(invitation);
  await play([ben, cy, ann], rounds);
  await expectEqualRecords([ann, ben, cy]);
});

test('two finish a game by link alone, with no relay and none of its script', async ({
  friend,
  site,
}) => {
  const ann = await friend('Ann', { ...laptop, serviceWorkers: 'allow' });
  const ben = await friend('Ben', phone);
  const invitation = await ann.invite('Yahtzee', 'By link');
  await expectNoViolations(ann.page);
  await ben.join(invitation);
  await play([ben, ann], rounds, async (player) => {
    await (player === ann ? ben : ann).open(await player.copyLink());
  });
  await expectEqualRecords([ben, ann]);

  await ann.page.evaluate(() => navigator.serviceWorker.ready);
  for (const { requests } of [ann, ben]) expect(requests.join()).not.toContain(site.relayUrl);
  // Ann's offline copy has the script, as it has every file.
  expect(ben.requests.join()).not.toContain('/live-');
  await ann.open(`${site.url}#/history`);
  await expect(
    ann.page.getByRole('button', { name: /^(?!Delete|Review).*With friends/ }),
  ).toHaveCount(1);
});

test('a live invitation names its server, and contacts it only once it is accepted', async ({
  friend,
  site,
}) => {
  const [ann, ben] = [await friend('Ann'), await friend('Ben', phone)];
  const invitation = await ann.invite('The game of 21', 'Live');
  await ben.open(`${invitation}&relay=${encodeURIComponent(site.url)}`);
  await expect(ben.page.getByText(new URL(site.relayUrl).host)).toBeAttached();
  await expectNoViolations(ben.page);
  const live = () =>
    ben.requests.filter((url) => url.startsWith(site.relayUrl) || /\/live-/.test(url));
  expect(live()).toEqual([]);
  await ben.page.getByRole('textbox', { name: 'Your name' }).fill('Ben');
  await ben.press('Join');
  await expect(ann.page).toHaveURL(/#\/21\?id=/);

  // Whoever knows the topic can write to it, but not with the key.
  const topic = `${site.relayUrl}/${ben.topic}`;
  for (const body of ['Hello', ben.posts[0].replace(/^.{20}/, 'A'.repeat(20)), ben.posts[0]]) {
    expect((await fetch(topic, { method: 'POST', body })).ok).toBe(true);
  }
  await ben.press('More');
  await ben.press('Resign');
  await ben.press('Resign');
  await expect(ann.page.getByText('Ben resigned.')).toBeAttached();
  expect(await ann.record()).toEqual(await ben.record());
});
