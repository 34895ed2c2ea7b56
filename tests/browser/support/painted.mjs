// Compares the page's elements with the frames that C++ paints, as they cross to the script.

/** Runs in the page before its own script. Keeps the latest frame's nodes in `window.painted`. */
function keepFrames() {
  const parse = JSON.parse;
  window.painted = [];
  JSON.parse = (...text) => {
    const update = parse(...text);
    if (update?.nodes)
      window.painted = update.nodes.map((node, index) => node ?? window.painted[index]);
    return update;
  };
}

/** Nobody looks at the pixels, which in software cost twice as much as all the rest. */
function dropPixels() {
  const uploads = ['texImage2D', 'texSubImage2D', 'bufferData', 'bufferSubData'];
  for (const call of ['drawElements', 'drawArrays', 'clear', ...uploads])
    WebGL2RenderingContext.prototype[call] = () => {};
  addEventListener('DOMContentLoaded', () => {
    const canvas = document.getElementById('canvas');
    canvas.style.visibility = 'hidden';
    for (const side of ['width', 'height'])
      Object.defineProperty(canvas, side, { get: () => 1, set() {} });
  });
}

/** Runs in the page. Scrolls to each control that can be pressed, and says what is under it. */
async function tryControls({ width, height }) {
  const nextFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const elementOf = ({ id }) => document.querySelector(`[data-id="${CSS.escape(id)}"]`);
  const scrolls = (node) => elementOf(node).matches('.scroll');
  const ancestors = (node) => {
    const parent = window.painted[node.parent];
    return parent ? [parent, ...ancestors(parent)] : [];
  };
  const verdicts = new Map();

  const tryThoseInSight = () => {
    for (const node of window.painted) {
      const element = elementOf(node);
      if (node.inert || !element.matches('button, a, input')) continue;
      const [left, top, wide, tall] = node.box;
      const [x, y] = [left + wide / 2, top + tall / 2];
      const shows = ({ box }) => y > box[1] + 1 && y < box[1] + box[3] - 1;
      if (!ancestors(node).filter(scrolls).every(shows)) {
        if (!verdicts.has(node.id)) verdicts.set(node.id, `“${node.name}” never comes into sight`);
        continue;
      }
      const hit = document.elementFromPoint(x, y);
      const real = element.getBoundingClientRect();
      const errors = [real.x - left, real.y - top, real.width - wide, real.height - tall];
      const faults = [
        hit !== element && `a press on “${node.name}” lands on ${hit?.dataset.id ?? 'nothing'}`,
        errors.some((error) => Math.abs(error) > 2) && `“${node.name}” is out by ${errors}`,
      ];
      verdicts.set(node.id, faults.find(Boolean));
    }
  };

  do await nextFrame();
  while (innerWidth !== width || innerHeight !== height);
  tryThoseInSight();
  for (const area of window.painted.filter((node) => !node.inert && scrolls(node)).map(elementOf)) {
    const start = area.scrollTop;
    const stops = area.scrollHeight > area.clientHeight ? area.scrollHeight / area.clientHeight : 0;
    for (let stop = 0; stop < stops; stop += 0.9) {
      const before = area.scrollTop;
      area.scrollTop = stop * area.clientHeight;
      if (area.scrollTop === before) continue;
      await nextFrame();
      tryThoseInSight();
    }
    area.scrollTop = start;
  }
  return { controls: verdicts.size, faults: [...verdicts.values()].filter(Boolean) };
}

export async function watchFrames(page) {
  await page.addInitScript(keepFrames);
  await page.addInitScript(dropPixels);
}

/** Gives the window this size. Returns how many controls it shows, and what is wrong with any. */
export async function hitTest(page, viewport) {
  await page.setViewportSize(viewport);
  return page.evaluate(tryControls, viewport);
}
