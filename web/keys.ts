// What a key is called, whatever the keyboard's layout.

const PLAIN = /^[a-z\d]$/;
const OTHER_SCRIPT = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u;

/**
 * A key is known by what it types, so that French and Dvorak keyboards spell as they always do.
 * Only where a layout has no Latin letter or no digit is it known by its place: a Russian к is R,
 * and a French & is 1.
 */
export function keyName({ key, code, shiftKey }: KeyboardEvent): string {
  const typed = key.length === 1 ? key.toLowerCase() : key;
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  if (letter && OTHER_SCRIPT.test(typed)) return letter.toLowerCase();
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  return digit && !shiftKey && !PLAIN.test(typed) ? digit : typed;
}
