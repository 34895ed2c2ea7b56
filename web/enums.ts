// Made from the C++ by tools/site/enums.mjs. Do not edit.

/** DateStyle in src/base/language.hpp. */
export enum DateStyle {
  Long,
  Short,
  Numeric,
  Month,
  ShortMonth,
  WeekdayLetter,
}

/** NumberStyle in src/base/language.hpp. */
export enum NumberStyle {
  Plain,
  Grouped,
  Percent,
}

/** Delivery in src/platform/web/bridge.hpp. */
export enum Delivery {
  Progress,
  Done,
  Failed,
}

/** Kind in src/ui/kit/node.hpp. */
export enum EventKind {
  Activate,
  Hover,
  Press,
  Release,
  Focus,
  KeyFocus,
  Text,
  Scroll,
  Key,
  Slide,
}

/** Source in src/ui/kit/node.hpp. */
export enum Source {
  Program,
  Keyboard,
  Pointer,
  PointerAtCentre,
}

/** Event in src/app/ports/relay.hpp. */
export enum RelayEvent {
  Message,
  Connecting,
  Ready,
  CaughtUp,
  Sent,
  Left,
  Unreachable,
  OverQuota,
  Refused,
  TooLarge,
}

/** Origin in src/app/ports/relay.hpp. */
export enum LetterOrigin {
  Live,
  Stored,
  Kept,
}

/** Permission in src/app/ports/relay.hpp. */
export enum AlertPermission {
  Unavailable,
  Unasked,
  Granted,
  Denied,
}

/** Kind in src/jobs/report.hpp. */
export enum ReportKind {
  Running,
  Finished,
  Failed,
}

/** Role in src/ui/kit/node.hpp. */
export enum Role {
  Main,
  Navigation,
  Region,
  Group,
  Scroll,
  Dialog,
  List,
  Table,
  Row,
  Title,
  Heading,
  Text,
  ListItem,
  Cell,
  ColumnHeader,
  RowHeader,
  Image,
  Progress,
  Button,
  Switch,
  Link,
  TextField,
  Slider,
}

/** Written in src/app/ports/storage.hpp. */
export enum Written {
  Done,
  Conflict,
  Full,
  Blocked,
}
