// Draws a line of text that Dear ImGui cannot: other scripts, joined letters, emoji.
// Its other half is src/platform/web/browser_text.hpp.

import { isolated } from './bidi';
import type { Services } from './bridge';
import { english } from './language';
import { lettersOf } from './letters';

const FAMILIES = 'Inter, system-ui, sans-serif';

let scratch: CanvasRenderingContext2D | null = null;

function prepare(font: string, width = 1, height = 1): CanvasRenderingContext2D {
  scratch ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!scratch) throw new Error(english('The browser has no 2D canvas.'));
  // A new size also clears it and resets its style.
  scratch.canvas.width = width;
  scratch.canvas.height = height;
  scratch.font = `${font} ${FAMILIES}`;
  return scratch;
}

function shorten(context: CanvasRenderingContext2D, text: string, room: number): string {
  const kept = lettersOf(text);
  let shown = text;
  while (kept.length > 0 && context.measureText(shown).width > room + 1) {
    kept.pop();
    shown = `${kept.join('')}…`;
  }
  return shown;
}

/** Lets the DOM and these lines use the font that the canvas does. */
export function addFonts(regular: Uint8Array<ArrayBuffer>, bold: Uint8Array<ArrayBuffer>): void {
  document.fonts.add(new FontFace('Inter', regular));
  document.fonts.add(new FontFace('Inter', bold, { weight: 'bold' }));
}

export const textServices: Services = {
  'text.width': (args) => String(Math.ceil(prepare(args.text(1)).measureText(args.text(0)).width)),

  'text.draw': (args) => {
    const [width, height] = [args.number(3), args.number(4)];
    const context = prepare(args.text(1), width, height);
    context.fillStyle = args.text(2);
    const baseline = Math.round((height + context.measureText('H').actualBoundingBoxAscent) / 2);
    context.fillText(isolated(shorten(context, args.text(0), width)), 0, baseline);
    return new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
  },
};
