// What crosses between the widgets and the DOM: the script's view of src/ui/kit/node.hpp.

/** In the order of ui::Role. */
export const ROLES = [
  'main',
  'navigation',
  'region',
  'group',
  'scroll',
  'dialog',
  'list',
  'table',
  'row',
  'title',
  'heading',
  'text',
  'listitem',
  'cell',
  'columnheader',
  'rowheader',
  'img',
  'progress',
  'button',
  'switch',
  'link',
  'textfield',
  'slider',
] as const;

export type Role = (typeof ROLES)[number];

export interface UiNode {
  /** An index into ROLES. */
  role: number;
  id: string;
  name: string;
  /** An index into the frame's nodes, or -1. */
  parent: number;
  value: string;
  look: string;
  /** Where it is painted: left, top, width and height, in CSS pixels. All 0 if it is not. */
  box: [number, number, number, number];
  /** A value and its greatest; for a scroll area, its offset and its content's height. */
  at: number;
  most: number;
  pressed?: boolean;
  disabled?: true;
  unready?: true;
  readOnly?: true;
  current?: true;
  inert?: true;
}

export interface FrameUpdate {
  /** Null stands for the node that had this index in the last update. */
  nodes: (UiNode | null)[];
  announcements: string[];
  title: string;
  zoom: number;
  plain: boolean;
  focus?: string;
}

/** As ui::Event::Kind. */
export const EventKind = {
  activate: 0,
  hover: 1,
  press: 2,
  release: 3,
  focus: 4,
  keyFocus: 5,
  text: 6,
  scroll: 7,
  key: 8,
  slide: 9,
} as const;

/** As ui::Event::Source. */
export const Source = {
  program: 0,
  keyboard: 1,
  pointer: 2,
  pointerAtCentre: 3,
} as const;

export interface UiEvent {
  kind: (typeof EventKind)[keyof typeof EventKind];
  id?: string;
  text?: string;
  x?: number;
  y?: number;
  source?: (typeof Source)[keyof typeof Source];
  /** The DOM event's own, in milliseconds. */
  timeStamp?: number;
}
