// The canvas: its size in device pixels, its WebGL context, and when it is painted.

import type { ChanceModule } from 'chance-module';
import type { Services } from './bridge';

// Phones fail to allocate a larger picture; beyond this the browser scales ours up.
const MOST_PIXELS = 4096 * 4096;
const USUAL_FONT_SIZE = 16;

/** Makes the context that SDL will then be handed, and says whether there is one. */
export function hasWebGl(canvas: HTMLCanvasElement): boolean {
  const attributes = { alpha: false, antialias: false, depth: false, stencil: false };
  return canvas.getContext('webgl2', attributes) !== null;
}

/** Paints only when C++ asks, so that an idle page draws nothing. */
export function paintServices(module: ChanceModule): Services {
  let frame = 0;
  let timer = 0;
  const paintNextFrame = (): void => {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      module._chance_paint();
    });
  };
  return {
    paint: (args) => {
      clearTimeout(timer);
      if (args.number(0) <= 0) paintNextFrame();
      else timer = window.setTimeout(paintNextFrame, args.number(0));
    },
  };
}

// Zooming or moving to another monitor changes the ratio, perhaps with no change of size.
function watchPixelRatio(changed: () => void): void {
  const query = matchMedia(`(resolution: ${String(devicePixelRatio)}dppx)`);
  const onChange = (): void => {
    changed();
    watchPixelRatio(changed);
  };
  query.addEventListener('change', onChange, { once: true });
}

/** Tells C++ when the page is being laid out for paper, and when it no longer is. */
export function watchPrinting(module: ChanceModule): void {
  const paper = matchMedia('print');
  const tell = (printing: boolean) => (): void => {
    module._chance_printing(printing);
  };
  // The events come in time for the layout. The query also covers the developer tools' preview.
  addEventListener('beforeprint', tell(true));
  addEventListener('afterprint', tell(false));
  paper.addEventListener('change', () => {
    module._chance_printing(paper.matches);
  });
  if (paper.matches) module._chance_printing(true);
}

/** Tells C++ the stage's size, now and whenever it changes. */
export function watchSurface(
  stage: HTMLElement,
  canvas: HTMLCanvasElement,
  module: ChanceModule,
): void {
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const measure = (): void => {
    const box = stage.getBoundingClientRect();
    // The plain view may make the stage any height, even none, and nothing is drawn then.
    const width = Math.max(1, box.width);
    const height = stage.classList.contains('flowing') ? innerHeight : Math.max(1, box.height);
    const ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    const columns = Math.round(width * ratio);
    const rows = Math.round(height * ratio);
    if (canvas.width !== columns) canvas.width = columns;
    if (canvas.height !== rows) canvas.height = rows;
    // A hair over, since Dear ImGui rounds the product of size and ratio down.
    module._chance_resize(
      (columns + 0.01) / ratio,
      (rows + 0.01) / ratio,
      ratio,
      parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_FONT_SIZE,
      reducedMotion.matches,
    );
  };
  // At once: a canvas is blank after it has been given a size.
  const remeasure = (): void => {
    measure();
    module._chance_paint();
  };

  measure();
  new ResizeObserver(remeasure).observe(stage);
  watchPixelRatio(remeasure);
  reducedMotion.addEventListener('change', remeasure);

  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault(); // or the browser would not restore it
    module._chance_context_lost(true);
  });
  canvas.addEventListener('webglcontextrestored', () => {
    module._chance_context_lost(false);
  });
}
