// As Relay::Event in src/app/ports/relay.hpp.

export const LineEvent = {
  message: 0,
  ready: 1,
  sent: 2,
  unreachable: 3,
  overQuota: 4,
  tooLarge: 5,
  connecting: 6,
} as const;

export type Tell = (event: (typeof LineEvent)[keyof typeof LineEvent], text?: string) => void;
