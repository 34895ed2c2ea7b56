// Friends who are not at their screens together, on a real ntfy that batches and soon forgets.
import { expect, test } from './support/friend_fixtures.mjs';
import { hasRelay } from './support/friends.mjs';
import { expectNoViolations } from './support/games.mjs';
import { phone } from './support/page.mjs';

test.skip(!hasRelay(), 'ntfy is not installed');
test.use({ relay: { batched: true, forgetful: true } });

const shortGame = 'The game of 21';
const HOUR_S = 3600;

const isCopy = (message) => 'sequence_id' in message;

/** Does something, and waits until the relay has accepted the post with this in its address. */
async function posting(player, part, deed) {
  const posted = player.page.waitForResponse(
    (answer) => answer.request().method() === 'POST' && answer.url().includes(part) && answer.ok(),
  );
  await deed();
  await posted;
}

/** A turn of 21 that ends with its lasting copy left. */
const sayAlone = (player, number) => posting(player, 'sid=', () => player.press(`Say ${number}`));

/** A coin says who begins 21. Gives whether it is the guest, once the relay has heard of him. */
async function joinShortGame(guest, invitation) {
  await posting(guest, '', () => guest.join(invitation));
  return (await guest.page.getByText(/Waiting for/).count()) === 0;
}

async function untilOnlyCopiesAreLeft(site, topic) {
  const onlyCopies = (stored) => stored.length > 0 && stored.every(isCopy);
  await expect.poll(async () => onlyCopies(await site.stored(topic))).toBe(true);
}

/** Switches on notifications for a phone, and gives their topic. */
async function chooseBell(player) {
  await player.press('Notify me of my turn');
  const bell = player.page.getByRole('switch', { name: 'On my phone' });
  await expect(bell).not.toBeChecked();
  await bell.dispatchEvent('click');
  const topic = await player.page.getByText(/^chance-/).textContent();
  await expectNoViolations(player.page);
  await player.page.keyboard.press('Escape');
  return topic;
}

/** Listens as the phone app does. Gives the list to which messages are added. */
async function subscribe(site, topic) {
  const messages = [];
  const { body } = await fetch(`${site.relayUrl}/${topic}/json`);
  const write = (text) => {
    const entries = text.trim().split('\n');
    messages.push(...entries.map((line) => JSON.parse(line)).filter((entry) => entry.message));
  };
  // It ends in an error, when the relay is stopped.
  body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write }))
    .catch(() => undefined);
  return messages;
}

test('two who are never open together finish, across three browsers and by both carriers', async ({
  friend,
  site,
}) => {
  const ann = await friend('Ann');
  const invitation = await ann.invite(shortGame, 'Live');
  const home = await ann.leave();

  const inChat = await friend('Ben', phone);
  if (!(await joinShortGame(inChat, invitation))) {
    const address = await inChat.leave();
    await ann.open(home);
    await sayAlone(ann, 2);
    await ann.leave();
    await inChat.open(address);
  }
  await sayAlone(inChat, 4);
  const firstAddress = await inChat.leave();
  await untilOnlyCopiesAreLeft(site, inChat.topic);

  await ann.open(home);
  await sayAlone(ann, 7);
  const oldLink = await ann.copyLink();
  await ann.leave();

  // His second browser loses its network, so this turn goes by link.
  const onPhone = await friend('Ben', phone);
  await onPhone.open(oldLink);
  await onPhone.press('I am Ben');
  await onPhone.button('Say 10').waitFor();
  await onPhone.context.setOffline(true);
  await onPhone.press('Say 10');
  await onPhone.button('Send your turn').waitFor();
  const turn = await onPhone.copyLink();
  await onPhone.leave();

  await ann.open(turn);
  await sayAlone(ann, 13);
  await ann.leave();
  await untilOnlyCopiesAreLeft(site, ann.topic);

  // His third has only the old link, and gets the rest from her lasting copy.
  const onLaptop = await friend('Ben');
  await onLaptop.open(oldLink);
  await onLaptop.press('I am Ben');
  await sayAlone(onLaptop, 16);
  const lastAddress = await onLaptop.leave();

  await ann.open(home);
  await sayAlone(ann, 19);
  await ann.leave();
  await onLaptop.open(lastAddress);
  await sayAlone(onLaptop, 21);
  const record = await onLaptop.record();
  await onLaptop.leave();

  await ann.open(home);
  expect(await ann.record()).toEqual(record);
  await ann.leave();
  await inChat.open(firstAddress);
  expect(await inChat.record()).toEqual(record);
  expect((await site.stored(ann.topic)).filter(isCopy)).toHaveLength(2);
});

test('a phone gets one message for each turn, which reveals nothing; a turn costs three', async ({
  friend,
  site,
}) => {
  const [ann, ben] = [await friend('Ann'), await friend('Ben', phone)];
  const invitation = await ann.invite(shortGame, 'Live');
  await posting(ann, 'sid=', async () => (ann.bell = await chooseBell(ann)));
  ann.address = await ann.leave();
  ann.heard = await subscribe(site, ann.bell);
  await untilOnlyCopiesAreLeft(site, ann.topic);

  const benBegins = await joinShortGame(ben, invitation);
  await ben.press('More');
  const choose = async () => (ben.bell = await chooseBell(ben));
  // If he has to wait, so that no turn of his can carry his choice, it goes by itself.
  await (benBegins ? choose() : posting(ben, 'sid=', choose));
  ben.heard = await subscribe(site, ben.bell);
  ben.address = await ben.leave();

  const [first, second] = benBegins ? [ben, ann] : [ann, ben];
  const costs = [];
  for (const [turn, number] of [4, 7, 10, 13, 16, 19, 21].entries()) {
    const [mover, away] = turn % 2 ? [second, first] : [first, second];
    const [posted, heard] = [mover.posts.length, away.heard.length];
    await mover.open(mover.address);
    await sayAlone(mover, number);
    await expect.poll(() => away.heard.length).toBe(heard + 1);
    mover.address = await mover.leave();
    costs.push(mover.posts.length - posted);
  }
  // In the first round each may also have a message to send about the seat.
  expect(Math.max(...costs.slice(0, 2))).toBeLessThanOrEqual(4);
  expect(costs.slice(2)).toEqual([3, 3, 3, 3, 3]);

  const notification = (topic, message) => ({
    ...{ id: expect.any(String), time: expect.any(Number), expires: expect.any(Number) },
    ...{ event: 'message', topic, title: 'Game of Chance', message, click: `${site.url}#/friend` },
  });
  const turns = ({ bell }, count) => Array(count).fill(notification(bell, '🎲'));
  // Ben was there for his first turn, if he began.
  expect(first.heard).toEqual(turns(first, benBegins ? 3 : 4));
  expect(second.heard).toEqual([...turns(second, 3), notification(second.bell, '🏁')]);
  expect(new Set([ann.bell, ben.bell, ann.topic]).size).toBe(3);
  expect(JSON.stringify(await site.stored(ann.topic))).not.toMatch(/chance-|Ann\b|Ben\b/);
});

test('a turn that is posted just before the friend connects arrives', async ({ friend }) => {
  const [ann, ben] = [await friend('Ann'), await friend('Ben', phone)];
  await ben.join(await ann.invite('Yahtzee', 'Live'));
  await ann.button(/^Waiting/).waitFor();
  for (let turn = 0; turn < 10; turn++) {
    const [mover, other] = turn % 2 ? [ann, ben] : [ben, ann];
    await mover.button('Roll').waitFor();
    await other.context.setOffline(true);
    await posting(mover, '', () => mover.takeTurn());
    await other.context.setOffline(false);
  }
  await ben.button('Roll').waitFor();
});

test('a player who leaves before the answer leaves a copy, and renews it on return', async ({
  friend,
  site,
}) => {
  const [ann, ben] = [await friend('Ann'), await friend('Ben')];
  const invitation = await ann.invite('Yahtzee', 'Live');
  await posting(ann, '', () => ben.join(invitation));
  await ben.takeTurn();
  await posting(ann, '', () => ann.takeTurn());
  await ben.button('Roll').waitFor();
  const copies = async () => (await site.stored(ann.topic)).filter(isCopy);
  const bens = (await copies()).map(({ sequence_id: seat }) => seat);
  const hers = async () => (await copies()).filter(({ sequence_id: seat }) => !bens.includes(seat));
  expect(ann.requests.join()).not.toContain('sid=');
  const address = await ann.leave();
  await expect.poll(hers).toHaveLength(1);

  const [first] = await hers();
  expect(first.time - Date.now() / 1000).toBeGreaterThan(71 * HOUR_S);
  await ann.page.clock.setSystemTime(Date.now() + 2 * HOUR_S * 1000);
  await posting(ann, 'sid=', () => ann.open(address));
  await expect
    .poll(async () => (await hers()).map(({ time }) => time > first.time))
    .toEqual([true]);
});

test('a tab in the background changes its title and raises a notification', async ({ friend }) => {
  const [ann, ben] = [await friend('Ann'), await friend('Ben', phone)];
  await ben.join(await ann.invite('Yahtzee', 'Live'));
  await ann.button(/^Waiting/).waitFor();
  // A browser with no window neither hides a tab nor shows a notification.
  await ann.page.evaluate(() => {
    window.raised = [];
    window.Notification = class extends EventTarget {
      static permission = 'default';
      static requestPermission = () => (this.permission = 'granted');
      constructor(title, { body }) {
        super();
        window.raised.push(body);
      }
      close() {}
    };
  });
  await ann.press('More');
  await ann.press('Notify me of my turn');
  await ann.press('Allow in this browser');
  await ann.page.getByText(/^This browser notifies you/).waitFor();
  await ann.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    window.requestAnimationFrame = () => 1;
  });
  await expect(ann.page).not.toHaveTitle(/Your turn/);
  await ben.takeTurn();
  await expect(ann.page).toHaveTitle(/^Your turn/);
  expect(await ann.page.evaluate(() => window.raised)).toEqual(['Your turn: Yahtzee with Ben.']);
});

test('all games share a connection, which is tried every few seconds while it is down', async ({
  friend,
  site,
}) => {
  const [ann, ben] = [await friend('Ann'), await friend('Ben', phone)];
  const invitations = [];
  for (let count = 0; count < 6; count++) invitations.push(await ann.invite('Yahtzee', 'Live'));
  await ann.leave();
  const streams = new Set();
  ann.page.on('request', (request) => request.url().endsWith('/sse') && streams.add(request));
  ann.page.on('requestfailed', (request) => streams.delete(request));
  await ann.page.clock.install();
  await ann.open(`${site.url}#/games`);
  const topicCounts = () => [...streams].map((stream) => stream.url().split(',').length);
  await expect.poll(topicCounts).toEqual([6]);

  await site.stopRelay();
  for (let tries = 0; tries < 12; tries++) {
    await Promise.all([ann.page.waitForEvent('requestfailed'), ann.page.clock.runFor(4000)]);
  }
  await site.startEmptyRelay();
  await ben.join(invitations[0]);
  await ben.takeTurn();
  await expect(ann.page).toHaveTitle(/^Your turn/);
});
