// Friends in browser profiles of their own, and a copy of the site that names their own relay.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readFolder, writeFolder } from '../../../tools/site/files.mjs';
import { startRelay } from '../../../tools/site/relay.mjs';
import { serve } from '../../../tools/site/server.mjs';
import { boxes } from './games.mjs';
import { ready } from './page.mjs';
import { siteFolder } from './programs.mjs';

// Everyone here has one address, which would soon run out of requests.
const plentyOfRequests = ['--visitor-request-limit-burst', '5000'];

export const hasRelay = () => !spawnSync('ntfy', ['--help']).error;

/**
 * Each test has a relay of its own, to stop or to fill, so the page must be told its port. One that
 * is `batched` writes as the public relay does, and one that is `forgetful` stores for five seconds.
 */
export async function liveSite({ quota = 250, batched = false, forgetful = false } = {}) {
  const files = readFolder(siteFolder);
  const page = files.get('index.html').toString();
  const built = page.match(/<meta name="relay" content="(.+?)">/)?.[1];
  if (!built) throw new Error('Build the site with CHANCE_RELAY=http://127.0.0.1:2586.');
  const folder = mkdtempSync(join(tmpdir(), 'chance-live-'));
  const flags = [...plentyOfRequests, `--visitor-message-daily-limit=${quota}`];
  if (batched) {
    const cache = `--cache-file=${join(folder, 'relay.db')}`;
    flags.push(cache, '--cache-batch-size=25', '--cache-batch-timeout=1500ms');
  }
  if (forgetful) flags.push('--cache-duration=5s', '--manager-interval=5s');
  let relay = await startRelay({ flags });
  const pages = join(folder, 'site');
  writeFolder(pages, files.set('index.html', Buffer.from(page.replaceAll(built, relay.url))));
  const site = await serve(pages, { base: '/some/sub-path/' });
  return {
    url: site.url,
    relayUrl: relay.url,
    /** What anyone who knows a topic can read, with the messages that are not yet due. */
    async stored(topic) {
      const answer = await fetch(`${relay.url}/${topic}/json?poll=1&scheduled=1`);
      const lines = (await answer.text()).split('\n').filter(Boolean);
      return lines.map((line) => JSON.parse(line));
    },
    stopRelay: () => relay.stop(),
    async startEmptyRelay() {
      relay = await startRelay({ port: relay.port, flags: plentyOfRequests });
    },
    async close() {
      await Promise.all([site.close(), relay.stop()]);
      rmSync(folder, { recursive: true });
    },
  };
}

export class Friend {
  /** The addresses that its pages have asked for, the bodies that they posted, and what they threw. */
  requests = [];
  posts = [];
  errors = [];

  /** With `plain`, nothing is painted, which makes a long game several times quicker. */
  static async arrive(browser, site, name, { plain = true, ...options }) {
    const context = await browser.newContext({
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options,
    });
    const friend = Object.assign(new Friend(), { site, name, context });
    context.on('weberror', (event) => friend.errors.push(String(event.error())));
    context.on('request', (request) => {
      friend.requests.push(request.url());
      if (request.method() === 'POST') friend.posts.push(request.postData());
    });
    friend.page = await context.newPage();
    await friend.open(`${site.url}#/settings`);
    await friend.press('Instant');
    if (plain) await friend.page.getByRole('switch', { name: /^Plain/ }).dispatchEvent('click');
    return friend;
  }

  /** That of its first live game. */
  get topic() {
    const request = this.requests.find((url) => url.startsWith(this.site.relayUrl));
    return request.match(/[\da-f]{32}/)[0];
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true, disabled: false }).first();
  }

  /** As a screen reader would, which no filter of slips holds back. */
  press(name) {
    return this.button(name).dispatchEvent('click');
  }

  async open(link) {
    await this.page.goto(link);
    await ready(this.page);
  }

  /** Leaves the site, and gives the address that it was at. */
  async leave() {
    const address = this.page.url();
    await this.page.goto('about:blank');
    return address;
  }

  async reload() {
    await this.page.reload();
    await ready(this.page);
  }

  async copyLink() {
    await this.page.evaluate(() => navigator.clipboard.writeText(''));
    await this.press('Copy link');
    for (;;) {
      const link = await this.page.evaluate(() => navigator.clipboard.readText());
      if (link) return link;
    }
  }

  async invite(game, carrier, players = 2) {
    await this.open(`${this.site.url}#/friend`);
    await this.press(game);
    for (let count = 2; count < players; count++) await this.press('More players');
    await this.press(carrier);
    await this.page.getByRole('textbox', { name: 'Your name' }).fill(this.name);
    await this.press('Invite');
    return this.copyLink();
  }

  async join(invitation) {
    await this.open(invitation);
    await this.page.getByRole('textbox', { name: 'Your name' }).fill(this.name);
    await this.press('Join');
  }

  /** Waits for a turn of Yahtzee, and scores its first roll. */
  async takeTurn() {
    await this.press('Roll');
    await this.press(boxes);
  }

  /** The saved record of the finished game, without what is particular to a device. */
  async record() {
    await this.button(/^Rematch/).waitFor();
    const { game, id, options, players, seed, moves, resigned } = await this.page.evaluate(() => {
      const id = new URLSearchParams(location.hash.split('?')[1]).get('id');
      const key = Object.keys(localStorage).find((key) => key.endsWith(`saves/${id}.json`));
      return JSON.parse(localStorage[key]);
    });
    return { game, id, options, players, seed, moves, resigned };
  }
}
