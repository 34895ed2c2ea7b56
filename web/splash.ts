// What the splash screen says when main.ts cannot speak: the browser is too old to run it, or it
// does not arrive. This is inlined in the page, in syntax that old browsers read.
import oldest from './browsers.json';
import { english, tr } from './language';

const SLOW_SECONDS = 20;
const REFETCH_SECONDS = 3;
// Translators: this and the next follow "The game could not start."
const SLOW = tr('It is slow to arrive. Wait a little longer, or try again.');
const MISSING = tr('Its script did not load. Check the connection, and any Wi-Fi sign-in.');

const root = document.documentElement;

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(english(`The page has no #${id}.`));
  return found;
}

function fail(cause: string): void {
  element('failure-cause').textContent = cause;
  root.setAttribute('data-state', 'failed');
}

function failedWith(cause: string): boolean {
  return root.dataset.state === 'failed' && element('failure-cause').textContent === cause;
}

/** Asks for the feature that sets each version in browsers.json. */
function isRecentEnough(): boolean {
  return (
    'inert' in root && // Firefox
    CSS.supports('translate', '0') && // Chrome
    CSS.supports('overflow', 'clip') // Safari
  );
}

function turnAway(): void {
  fail(
    tr(
      'This browser is too old. The game needs Chrome or Edge {Chrome}, Firefox {Firefox}, Safari or iOS {Safari}, or newer.',
      oldest,
    ),
  );
  element('loading').style.display = 'none';
  element('retry').style.display = 'none';
  window.stop(); // Nothing more is downloaded or run.
}

function watchForScript(): void {
  // This download cannot be seen to move, so it is left to go on: main.ts clears the message.
  setTimeout(() => {
    if (root.dataset.state === 'loading') fail(SLOW);
  }, SLOW_SECONDS * 1000);
  document.addEventListener('DOMContentLoaded', () => {
    if (root.dataset.state === 'loading' || failedWith(SLOW)) fail(MISSING);
  });
}

function tryAgain(): void {
  const reload = (): void => {
    location.reload();
  };
  const script = document.querySelector<HTMLScriptElement>('script[src]');
  if (!script || !failedWith(MISSING)) {
    reload();
    return;
  }
  // The browser may have cached a sign-in page as the script, and a reload alone would use it.
  fetch(script.src, { cache: 'reload' }).then(reload, reload);
  setTimeout(reload, REFETCH_SECONDS * 1000);
}

if (isRecentEnough()) {
  watchForScript();
  element('retry').addEventListener('click', tryAgain);
} else {
  turnAway();
}
