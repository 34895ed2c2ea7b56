// The HTML element that stands for each kind of node. A node's text is only ever set as text.

import { setText } from './bidi';
import { Role } from './enums';
import type { UiNode } from './nodes';

type RoleName = Lowercase<keyof typeof Role>;

const TAGS: Record<RoleName, keyof HTMLElementTagNameMap> = {
  main: 'main',
  navigation: 'nav',
  region: 'section',
  group: 'div',
  scroll: 'div',
  dialog: 'div',
  list: 'ul',
  table: 'table',
  row: 'tr',
  title: 'h1',
  heading: 'h2',
  text: 'p',
  listitem: 'li',
  cell: 'td',
  columnheader: 'th',
  rowheader: 'th',
  image: 'div',
  progress: 'progress',
  button: 'button',
  switch: 'button',
  link: 'a',
  textfield: 'input',
  slider: 'input',
};

// Lists and tables are among them because Safari drops their own roles once CSS has restyled them.
const EXPLICIT_ROLES: readonly RoleName[] = [
  'dialog',
  'list',
  'table',
  'row',
  'cell',
  'columnheader',
  'rowheader',
  'image',
  'switch',
];

const LABELLED_LEAVES: readonly RoleName[] = ['image', 'progress', 'textfield', 'slider'];

function roleOf(node: UiNode): RoleName {
  return Role[node.role].toLowerCase() as RoleName;
}

function isContainer(node: UiNode): boolean {
  return node.role <= Role.Row;
}

export function setAttribute(
  element: Element,
  name: string,
  value: string | number | boolean | undefined,
): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

export function setLength(element: HTMLElement, property: string, pixels: number): void {
  element.style.setProperty(property, `${String(pixels)}px`);
}

export function createElement(node: UiNode): HTMLElement {
  const role = roleOf(node);
  const element = document.createElement(TAGS[role]);
  element.dataset.id = node.id;
  // Settings names each language in its own words.
  setAttribute(element, 'lang', /^language-(.+)/.exec(node.id)?.[1]);
  if (EXPLICIT_ROLES.includes(role)) element.setAttribute('role', role === 'image' ? 'img' : role);
  if (role === 'dialog' || role === 'title') element.tabIndex = -1;
  // Safari tabs to buttons and links, and focuses them on a click, only if they have an index.
  if (['button', 'switch', 'link', 'slider'].includes(role)) element.tabIndex = 0;
  // Screen readers on phones can adjust only the real thing.
  if (role === 'slider') element.setAttribute('type', 'range');
  if (role === 'textfield' && element instanceof HTMLInputElement) {
    element.autocomplete = 'off';
    element.spellcheck = false;
    element.dir = 'auto';
  }
  return element;
}

function updateField(field: HTMLInputElement, node: UiNode): void {
  // Assigning even the same text would move the caret and end an IME's composition.
  if (field.value !== node.value) field.value = node.value;
  field.readOnly = node.readOnly ?? false;
  field.inputMode = node.look.includes('numeric') ? 'numeric' : 'text';
  setAttribute(field, 'aria-invalid', node.look.includes('invalid') || undefined);
}

function updateSlider(slider: HTMLInputElement, node: UiNode): void {
  setAttribute(slider, 'max', node.most);
  setAttribute(slider, 'aria-valuetext', node.value || undefined);
  slider.value = slider.defaultValue = String(node.at);
}

/** `value` is the dark modules as an SVG path, in a square whose side is `most`. */
function showQrCode(element: HTMLElement, { value, most }: UiNode): void {
  const add = (parent: Element, tag: string): Element =>
    parent.firstElementChild ??
    parent.appendChild(document.createElementNS('http://www.w3.org/2000/svg', tag));
  const picture = add(element, 'svg');
  setAttribute(picture, 'viewBox', `0 0 ${String(most)} ${String(most)}`);
  setAttribute(add(picture, 'path'), 'd', value);
}

function updateState(element: HTMLElement, role: RoleName, node: UiNode): void {
  setAttribute(element, role === 'switch' ? 'aria-checked' : 'aria-pressed', node.pressed);
  setAttribute(element, 'aria-disabled', node.disabled);
  setAttribute(element, 'data-unready', node.unready && '');
  setAttribute(element, 'aria-current', node.current && 'page');
  setAttribute(element, 'inert', node.inert && '');
  if (element instanceof HTMLInputElement) {
    (role === 'slider' ? updateSlider : updateField)(element, node);
  }

  switch (role) {
    case 'link':
      setAttribute(element, 'href', node.value);
      setAttribute(element, 'target', node.value.startsWith('#') ? undefined : '_blank');
      break;
    case 'progress':
      setAttribute(element, 'max', node.most);
      setAttribute(element, 'value', node.at);
      break;
    case 'scroll':
      setLength(element, '--content-height', node.most);
      setAttribute(element, 'tabindex', node.most > node.box[3] ? 0 : undefined);
      setAttribute(element, 'role', node.name ? 'group' : undefined);
      break;
    case 'group':
      // A table's cell that holds a control.
      if (node.look === 'cell') setAttribute(element, 'role', 'cell');
      else setAttribute(element, 'role', node.name ? 'group' : undefined);
      break;
    default:
  }
}

export function updateElement(element: HTMLElement, node: UiNode): void {
  const role = roleOf(node);
  setAttribute(element, 'class', `${isContainer(node) ? role : 'leaf'} ${node.look}`);
  setLength(element, '--width', node.box[2]);
  setLength(element, '--height', node.box[3]);

  const labelled = isContainer(node) || LABELLED_LEAVES.includes(role);
  setAttribute(element, 'aria-label', labelled && node.name ? node.name : undefined);
  // A picture's name is also its text, which is all that the plain view can show of most.
  if (node.look === 'qr') showQrCode(element, node);
  else if ((!labelled || role === 'image') && element.textContent !== node.name) {
    setText(element, node.name);
  }
  setAttribute(element, 'data-figure', node.look === 'figure' ? node.value : undefined);
  updateState(element, role, node);
}
