// Waiting, and looking at screenshots.
import { setTimeout as sleep } from 'node:timers/promises';
import { PNG } from 'pngjs';

/** Asks until the answer is truthy, and returns it. The time limit only bounds a failure. */
export async function until(what, ask) {
  for (const deadline = Date.now() + 90_000; Date.now() < deadline; await sleep(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

export const colours = {
  paper: (red, green, blue) => Math.min(red, green, blue) > 190,
  ink: (red, green, blue) => red < 70 && blue > green && blue < 110,
  black: (red, green, blue) => Math.max(red, green, blue) < 24,
  gold: (red, green, blue) => red > 220 && green > 160 && blue < 130,
};

/** The points of a screenshot that have a colour, within a box or anywhere. */
export function pointsOf(screenshot, colour, box) {
  const { width, height, data } = PNG.sync.read(screenshot);
  const { left, top, right, bottom } = box ?? { left: 0, top: 0, right: width, bottom: height };
  const points = [];
  for (let y = Math.ceil(top); y < bottom; y++) {
    for (let x = Math.ceil(left); x < right; x++) {
      const at = 4 * (y * width + x);
      if (colour(data[at], data[at + 1], data[at + 2])) points.push({ x, y });
    }
  }
  return points;
}
