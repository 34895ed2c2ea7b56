// The DOM owns the pointer, the keyboard, text and scrolling. This turns them into the widgets'
// events, and cancels only what a widget has used, so the browser's own keys and gestures work.

import { keyName } from './keys';
import { EventKind, Source } from './enums';
import type { UiEvent } from './nodes';

/** Returns whether the event was a key that a widget has used. */
export type Send = (event: UiEvent) => boolean;

const CONTROLS = 'button, a, input';
const SLIDER = 'input[type="range"]';

function idOf(target: EventTarget | null, selector = '[data-id]'): string {
  const element = target instanceof Element ? target.closest<HTMLElement>(selector) : null;
  return element?.dataset.id ?? '';
}

function isSlider(target: EventTarget | null): target is HTMLInputElement {
  return target instanceof Element && target.matches(SLIDER);
}

function isEditable(target: EventTarget | null): target is HTMLInputElement {
  return target instanceof HTMLInputElement && target.type === 'text' && !target.readOnly;
}

/** In the plain view the widgets' rectangles mean nothing, so neither does the pointer's place. */
function isDrawn(root: HTMLElement): boolean {
  return root.className === 'drawn';
}

function sourceOf(click: MouseEvent): NonNullable<UiEvent['source']> {
  if (click.detail === 0) return click.isTrusted ? Source.Keyboard : Source.Program;
  if (!(click.target instanceof Element)) return Source.Pointer;
  const { x, y, width, height } = click.target.getBoundingClientRect();
  // A click's place is in whole pixels.
  const offCentre = Math.hypot(x + width / 2 - click.clientX, y + height / 2 - click.clientY);
  return offCentre < 1.5 ? Source.PointerAtCentre : Source.Pointer;
}

function hasShortcutModifier(event: MouseEvent | KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

function reportScroll(area: HTMLElement, send: Send): void {
  area.dataset.reportedScroll = String(area.scrollTop);
  send({ kind: EventKind.Scroll, id: idOf(area), y: area.scrollTop });
}

// The browser tells of a scroll with its next frame, but a pointer's place means the new position.
function catchUpWithScrolling(root: HTMLElement, send: Send): void {
  for (const area of root.querySelectorAll<HTMLElement>('.scroll')) {
    if (area.scrollTop !== Number(area.dataset.reportedScroll ?? 0)) reportScroll(area, send);
  }
}

function listenToPointer(root: HTMLElement, send: Send): void {
  const sendAt = (
    kind: UiEvent['kind'],
    event: MouseEvent,
    id = idOf(event.target, CONTROLS),
  ): void => {
    if (isDrawn(root)) catchUpWithScrolling(root, send);
    // The plain view scrolls under a pointer that stays where it is.
    const { left, top } = isDrawn(root) ? root.getBoundingClientRect() : { left: 0, top: 0 };
    const source = kind === EventKind.Activate ? sourceOf(event) : Source.Pointer;
    const { clientX, clientY, timeStamp } = event;
    send({ kind, id, x: clientX - left, y: clientY - top, source, timeStamp });
  };

  // A frame is drawn when the pointer comes to another control, not for every move.
  let hovered = '';
  const hover = (event: PointerEvent, id: string): void => {
    const tracking = id !== '' && id === idOf(event.target, SLIDER);
    if (id !== hovered || tracking) sendAt(EventKind.Hover, event, id);
    hovered = id;
  };
  root.addEventListener('pointermove', (event) => {
    if (isDrawn(root)) hover(event, idOf(event.target, CONTROLS));
  });
  root.addEventListener('pointerleave', (event) => {
    hover(event, '');
  });

  let pressed = false;
  let pressedId = '';
  root.addEventListener('pointerdown', (event) => {
    pressed = event.button === 0 && isDrawn(root);
    pressedId = idOf(event.target, CONTROLS);
    if (pressed) sendAt(EventKind.Press, event);
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    addEventListener(type, () => {
      if (pressed) send({ kind: EventKind.Release });
      pressed = false;
    });
  }

  root.addEventListener('click', (event) => {
    if (event.target instanceof HTMLInputElement) return;
    if (event.target instanceof HTMLAnchorElement) {
      // A new tab or window is the browser's business.
      if (event.target.target || hasShortcutModifier(event) || event.shiftKey) return;
      event.preventDefault();
    }
    const id = idOf(event.target, CONTROLS) || idOf(event.target, '.notice');
    // A drag that leaves a control, as in selecting a name, also ends in a click on nothing.
    if (id || (isDrawn(root) && !pressedId)) sendAt(EventKind.Activate, event, id);
  });
}

// A drawn slider follows the pointer by its own picture, so the browser's idea of it is set aside.
// What is left to the browser is a screen reader's adjustment, and the plain view.
function listenToSliders(root: HTMLElement, send: Send): void {
  let dragged = false;
  root.addEventListener('pointerdown', () => (dragged = isDrawn(root)));
  for (const type of ['mouseup', 'touchend', 'touchcancel'] as const) {
    addEventListener(type, () => (dragged = false));
  }
  root.addEventListener('mousedown', (event) => {
    if (!isSlider(event.target) || !isDrawn(root)) return;
    event.preventDefault();
    event.target.focus({ preventScroll: true });
  });
  // A finger on a slider makes no mouse events, and a chart shows its reading while it has the focus.
  root.addEventListener('pointerup', ({ target }) => {
    if (isSlider(target) && dragged) target.focus({ preventScroll: true });
  });
  root.addEventListener('input', ({ target }) => {
    if (!isSlider(target)) return;
    if (dragged) target.value = target.defaultValue;
    else send({ kind: EventKind.Slide, id: idOf(target), x: target.valueAsNumber });
  });
}

// Fields are short, and mostly typed anew. The browser selects one's text for Tab, but not for a tap.
function selectFieldsOnEntry(root: HTMLElement): void {
  let focused: Element | null = null;
  root.addEventListener('pointerdown', () => (focused = document.activeElement));
  root.addEventListener('click', ({ target }) => {
    if (!isEditable(target) || target === focused) return;
    if (target.selectionStart === target.selectionEnd) target.select();
  });
}

function listenToKeys(send: Send): void {
  addEventListener('keydown', (event) => {
    // Safari reports the Enter that ends a composition only by this code.
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    if (hasShortcutModifier(event) || event.isComposing || event.keyCode === 229) return;
    if (['Tab', 'Shift'].includes(event.key)) return;
    const stamp = { source: Source.Keyboard, timeStamp: event.timeStamp };

    if (isEditable(event.target) && event.key !== 'Escape') {
      if (event.key !== 'Enter') return;
      // Or it would go on to press whichever button has the focus next.
      event.preventDefault();
      if (!event.repeat) send({ kind: EventKind.Activate, id: idOf(event.target), ...stamp });
      return;
    }
    const presses = ['Enter', ' '].includes(event.key) && idOf(event.target, 'button, a') !== '';
    // A held Enter would press each button that the focus comes to: a bin, then its confirmation.
    if (presses && event.repeat && event.key === 'Enter') event.preventDefault();
    const heldLetter = event.repeat && event.key.length === 1;
    if (presses || heldLetter) return;
    if (send({ kind: EventKind.Key, text: keyName(event), ...stamp })) event.preventDefault();
  });
}

function listenToFocus(root: HTMLElement, send: Send): void {
  root.addEventListener('focusin', ({ target }) => {
    const byKeyboard = target instanceof Element && target.matches(':focus-visible');
    send({ kind: byKeyboard ? EventKind.KeyFocus : EventKind.Focus, id: idOf(target) });
  });
  root.addEventListener('focusout', ({ relatedTarget }) => {
    // When the whole window loses the focus, the element keeps it.
    if (relatedTarget === null && document.hasFocus()) send({ kind: EventKind.Focus });
  });
}

export function listenToInput(root: HTMLElement, send: Send): void {
  listenToPointer(root, send);
  listenToSliders(root, send);
  selectFieldsOnEntry(root);
  listenToKeys(send);
  listenToFocus(root, send);

  root.addEventListener('input', ({ target }) => {
    if (isEditable(target)) send({ kind: EventKind.Text, id: idOf(target), text: target.value });
  });

  const onScroll = ({ target }: Event): void => {
    if (target instanceof HTMLElement && target.matches('.scroll')) reportScroll(target, send);
  };
  root.addEventListener('scroll', onScroll, { capture: true, passive: true });
}
