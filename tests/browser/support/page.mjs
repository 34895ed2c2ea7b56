// What tests and benchmarks need to know about the page, with no test runner attached.
import { PNG } from 'pngjs';

// WebGL in software is paid for by the pixel, and layout does not depend on the ratio. So it is low,
// and a test that looks at pixels sets its own.
const deviceScaleFactor = 0.5;

export const phone = {
  viewport: { width: 375, height: 553 },
  deviceScaleFactor,
  hasTouch: true,
  isMobile: true,
};
export const laptop = { viewport: { width: 1280, height: 720 }, deviceScaleFactor };

/** What browsers really show, once their bars have taken their part. As in tests/support/driver.hpp. */
export const viewports = [
  [375, 553],
  [360, 560],
  [375, 629],
  [390, 664],
  [712, 325],
  [750, 340],
  [640, 320],
  [768, 1024],
  [1366, 650],
  [1920, 1080],
].map(([width, height]) => ({ width, height }));

/** Matches once the first screen can be played. */
export const readySelector = 'html[data-state="ready"]';

export async function ready(page) {
  await page.waitForSelector(readySelector, { state: 'attached' });
}

/** What is on the screen, or on the part of it that a locator covers: {width, height, data}. */
export async function canvasPixels(page, locator) {
  const clip = (await locator?.boundingBox()) ?? undefined;
  return PNG.sync.read(await page.screenshot({ clip, scale: 'css' }));
}
