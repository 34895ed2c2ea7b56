// CHANCE_RELAY, and ./run relay.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { test } from 'node:test';
import { readFolder } from '../../tools/site/files.mjs';
import { relayAddress } from '../../tools/site/relay.mjs';
import { hasRelay } from '../browser/support/friends.mjs';
import { attempt, scratchFolder } from './support.mjs';

function buildFor(CHANCE_RELAY) {
  const folder = join(scratchFolder(), 'site');
  const args = ['tools/site/build.mjs', process.env.MODULES ?? 'build/web', folder, '--debug'];
  const { status, output } = attempt(process.execPath, args, {
    env: { ...process.env, CHANCE_RELAY },
  });
  return status === 0 ? readFolder(folder) : output;
}

const connections = (site, page) =>
  site
    .get(page)
    .toString()
    .match(/connect-src [^;]*/)[0];
const hasLiveScript = (site) => [...site.keys()].some((name) => name.startsWith('live-'));

test('the policy allows the relay that the build names, and no other', () => {
  const site = buildFor('http://127.0.0.1:9000/ntfy/');
  assert.equal(connections(site, 'index.html'), "connect-src 'self' http://127.0.0.1:9000/ntfy/");
  assert.equal(connections(site, 'lab9.html'), "connect-src 'self'");
  assert.ok(hasLiveScript(site));
  assert.match(site.get('service-worker.js').toString(), /live-/);

  const without = buildFor('none');
  assert.equal(connections(without, 'index.html'), "connect-src 'self'");
  assert.ok(!hasLiveScript(without));
});

test('the default relay is the public one, and what is no address is refused', () => {
  assert.equal(relayAddress(undefined), 'https://ntfy.sh');
  assert.match(buildFor('http://127.0.0.1"; script-src *'), /must be an http or https address/);
});

test(
  './run relay prints its address, answers there, and stops',
  { skip: !hasRelay() },
  async (t) => {
    const relay = spawn('./run', ['relay'], { env: { ...process.env, PORT: '0' } });
    t.after(() => relay.kill());
    const [line] = await once(relay.stdout, 'data');
    const health = `${String(line).match(/http:\/\/127\.0\.0\.1:\d+/)[0]}/v1/health`;
    assert.ok((await fetch(health)).ok);
    relay.kill();
    await once(relay, 'exit');
    await assert.rejects(fetch(health));
  },
);
