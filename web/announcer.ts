// Has screen readers speak, through a live region.

import { setText } from './bidi';

const KEPT_LINES = 8;

/** Each text is a new element, so that the same words twice are spoken twice. */
export function announce(region: HTMLElement, texts: readonly string[]): void {
  for (const text of texts) setText(region.appendChild(document.createElement('div')), text);
  while (region.childElementCount > KEPT_LINES) region.firstElementChild?.remove();
}
