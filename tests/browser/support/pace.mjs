// A hand that presses at a given pace, by the browser's real mouse, touch and key events. The page
// goes by their timestamps (src/ui/kit/slip_filter.hpp), so a pause is stamped and not waited out.

const namedKeys = { Enter: { text: '\r', windowsVirtualKeyCode: 13 }, ArrowDown: {} };

/** Each press comes `after` milliseconds after the one before. Make the hand once the page is open. */
export async function handOn(page) {
  const devTools = await page.context().newCDPSession(page);
  let time;
  const send = async (method, events, after) => {
    time = time === undefined ? Date.now() : time + after;
    for (const event of events) await devTools.send(method, { ...event, timestamp: time / 1000 });
  };
  return {
    click(point, after) {
      const event = { ...point, button: 'left', clickCount: 1 };
      const events = ['mousePressed', 'mouseReleased'].map((type) => ({ type, ...event }));
      return send('Input.dispatchMouseEvent', events, after);
    },

    tap(point, after) {
      const events = [
        { type: 'touchStart', touchPoints: [point] },
        { type: 'touchEnd', touchPoints: [] },
      ];
      return send('Input.dispatchTouchEvent', events, after);
    },

    /** `keys` are characters, or those of `namedKeys`. */
    async type(keys, after) {
      for (const key of keys) {
        const down = { type: 'keyDown', key, ...(namedKeys[key] ?? { text: key }) };
        await send('Input.dispatchKeyEvent', [down, { type: 'keyUp', key }], after);
      }
    },
  };
}
