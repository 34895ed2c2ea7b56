// Presses at a given pace. The page drops one that runs on from the last and meets something new
// (src/ui/kit/slip_filter.hpp). It goes by the events' timestamps, so a run is stamped, not waited out.

/** Pauses for as long as tells the page that the next press is meant, wherever it lands. */
export function lookAgain(page) {
  return page.waitForTimeout(1300);
}

/** Sends each press's DevTools events, stamped `apart` milliseconds after those of the one before. */
async function sendRun(page, method, presses, apart) {
  const devTools = await page.context().newCDPSession(page);
  const start = Date.now(); // No earlier: a time before the page opened would read as 0.
  for (const [index, events] of presses.entries()) {
    const timestamp = (start + index * apart) / 1000;
    for (const event of events) await devTools.send(method, { ...event, timestamp });
  }
}

export function clickRun(page, point, { times, apart }) {
  const event = { ...point, button: 'left', clickCount: 1 };
  const click = ['mousePressed', 'mouseReleased'].map((type) => ({ type, ...event }));
  return sendRun(page, 'Input.dispatchMouseEvent', Array(times).fill(click), apart);
}

export function tapRun(page, point, { times, apart }) {
  const tap = [
    { type: 'touchStart', touchPoints: [point] },
    { type: 'touchEnd', touchPoints: [] },
  ];
  return sendRun(page, 'Input.dispatchTouchEvent', Array(times).fill(tap), apart);
}

const namedKeys = { Enter: { text: '\r', windowsVirtualKeyCode: 13 }, ArrowDown: {} };

/** `keys` are characters, or those of `namedKeys`. */
export function keyRun(page, keys, { apart }) {
  const presses = keys.map((key) => [
    { type: 'keyDown', key, ...(namedKeys[key] ?? { text: key }) },
    { type: 'keyUp', key },
  ]);
  return sendRun(page, 'Input.dispatchKeyEvent', presses, apart);
}
