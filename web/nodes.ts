// What crosses between the widgets and the DOM: the script's view of src/ui/kit/node.hpp.

import type { EventKind, Role, Source } from './enums';

export interface UiNode {
  role: Role;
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
  /** How much larger than usual text is, beyond the zoom. */
  textScale: number;
  theme: string;
  plain: boolean;
  focus?: string;
}

export interface UiEvent {
  kind: EventKind;
  id?: string;
  text?: string;
  x?: number;
  y?: number;
  source?: Source;
  /** The DOM event's own, in milliseconds. */
  timeStamp?: number;
}
