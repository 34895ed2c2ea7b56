// The relay for live play: which one a build names, and starting one on this machine.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { devNull } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';

const publicRelay = 'https://ntfy.sh';

/**
 * The address that CHANCE_RELAY stands for, with no slash at its end; empty for `none`.
 *
 * @param {string | undefined} setting
 */
export function relayAddress(setting) {
  if (setting === 'none') return '';
  const address = (setting || publicRelay).replace(/\/+$/, '');
  // It goes into the page's HTML and its Content-Security-Policy, which knows no IPv6 address.
  if (/^https?:\/\/[a-z\d.-]+(:\d+)?(\/[\w.~-]+)*$/i.test(address)) return address;
  throw new Error(`CHANCE_RELAY must be an http or https address, or none, not "${setting}".`);
}

/** Fails if the port is in use. @param {number} wanted 0 for any */
async function freePort(wanted) {
  const probe = createServer();
  await once(probe.listen(wanted, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');
  return port;
}

/**
 * Starts ntfy on 127.0.0.1, with its messages in memory.
 *
 * @param {{port?: number, flags?: string[]}} options Any free port by default; more for `ntfy serve`.
 */
export async function startRelay({ port: wanted = 0, flags = [] } = {}) {
  const port = await freePort(wanted);
  const url = `http://127.0.0.1:${port}`;
  const own = ['--config', devNull, '--listen-http', `127.0.0.1:${port}`, '--web-root', 'disable'];
  const server = spawn('ntfy', ['serve', ...own, '--log-level', 'warn', ...flags], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  await once(server, 'spawn');
  const exited = once(server, 'exit');
  while (!(await fetch(`${url}/v1/health`).catch(() => undefined))?.ok) {
    if (server.exitCode !== null) throw new Error(`ntfy stopped with status ${server.exitCode}.`);
    await sleep(50);
  }
  return {
    url,
    port,
    async stop() {
      server.kill();
      await exited;
    },
  };
}
