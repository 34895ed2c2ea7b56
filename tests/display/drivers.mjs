// Three browsers behind one small interface. Playwright cannot drive the system's Firefox or WebKit,
// so Puppeteer takes the first and plain WebDriver the second.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { join, resolve } from 'node:path';
import puppeteer from 'puppeteer-core';
import { chromiumOptions, findProgram } from '../browser/support/programs.mjs';
import { until } from './support.mjs';

async function puppeteerDriver(options) {
  const browser = await puppeteer.launch({
    ...options,
    defaultViewport: { width: 1280, height: 720 },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

function chromium() {
  const asRoot = process.getuid() === 0 ? ['--no-sandbox'] : [];
  return puppeteerDriver({
    ...chromiumOptions('--force-prefers-reduced-motion', ...asRoot),
    headless: 'shell',
  });
}

/**
 * Firefox gets a home of its own. As root it refuses one that belongs to another user, as that of a
 * CI container does; and Ubuntu's, a snap, cannot read a profile in the system's temporary folder.
 */
async function firefox(env = process.env) {
  mkdirSync('build', { recursive: true });
  const home = mkdtempSync(resolve('build/firefox-'));
  process.once('exit', () => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  return puppeteerDriver({
    browser: 'firefox',
    executablePath: findProgram('FIREFOX', ['firefox-esr', 'firefox']),
    userDataDir: join(home, 'profile'),
    env: { ...env, HOME: home, XDG_RUNTIME_DIR: undefined },
    // Without a window, or left to judge a software renderer for itself, Firefox has no WebGL.
    headless: false,
    extraPrefsFirefox: { 'webgl.force-enabled': true },
  });
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function webkit() {
  const port = await freePort();
  const server = spawn(findProgram('WEBKIT_DRIVER', ['WebKitWebDriver']), [`--port=${port}`], {
    stdio: 'ignore',
  });
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}: ${value.message}`);
    return value;
  };

  let session;
  const command = (path, body) => send(body ? 'POST' : 'GET', `/session/${session}/${path}`, body);
  try {
    await until("WebKit's driver", () => send('GET', '/status').catch(() => false));
    session = (await send('POST', '/session', { capabilities: {} })).sessionId;
  } catch (error) {
    server.kill();
    throw error;
  }

  return {
    goto: (url) => command('url', { url }),
    reload: () => command('refresh', {}),
    evaluate: (script, ...args) =>
      command('execute/sync', { script: `return (${script})(...arguments)`, args }),
    click(x, y) {
      const actions = [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      return command('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    screenshot: async () => Buffer.from(await command('screenshot'), 'base64'),
    close: () => send('DELETE', `/session/${session}`).finally(() => server.kill()),
  };
}

export const drivers = { Chromium: chromium, Firefox: firefox, WebKit: webkit };

/** Why a browser's tests are skipped, or false. CHANCE_SKIP counts only outside CI. */
export function skipReason(name) {
  const skipped = (process.env.CHANCE_SKIP ?? '').split(/\s+/).includes(name.toLowerCase());
  return skipped && !process.env.CI && `${name} is not tested here, since CHANCE_SKIP names it`;
}
