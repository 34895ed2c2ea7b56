// Questions about what the canvas really shows.
import { canvasPixels } from './page.mjs';

export const isPaper = (red, green, blue) => red > 225 && green > 220 && blue > 200;
export const isRed = (red, green, blue) => red > 140 && green < 90 && blue < 100;
export const isGold = (red, green, blue) => red > 220 && green > 170 && blue < 120;

/** The share of the pixels under a locator that pass a test, from 0 to 1. */
export async function shareOfPixels(page, locator, passes) {
  const { data } = await canvasPixels(page, locator);
  let passed = 0;
  for (let at = 0; at < data.length; at += 4)
    if (passes(data[at], data[at + 1], data[at + 2])) passed++;
  return passed / (data.length / 4);
}
