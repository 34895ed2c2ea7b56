// Keeps a right-to-left name from taking the words and numbers beside it along: left to itself, a
// browser shows the score in "Sam beat <name> 20–19" as 19–20. The page's own words all run left to
// right, so whatever runs the other way is a player's, and is isolated wherever text is set.

// The blocks that Unicode keeps for right-to-left scripts.
const LETTER = String.raw`[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]`;
// What may stand inside one name. A comma or a full stop and a space come between two.
const JOINT = String.raw`(?:[\p{Zs}\p{M}\p{Join_Control}'’"\-]+|\.)`;
// A name may also hold a direction override, which alone in an isolate has no effect.
const RUN = new RegExp(`(${LETTER}(?:${JOINT}?${LETTER})*…?|\\p{Bidi_Control})`, 'gu');

/** For a canvas, where there is no markup. */
export function isolated(text: string): string {
  return text.replace(RUN, '\u2068$1\u2069');
}

/** By markup, so that what is read aloud, searched or copied has no character added. */
export function setText(element: Element, text: string): void {
  const pieces = text.split(RUN).map((piece, index) => {
    if (index % 2 === 0) return piece;
    return Object.assign(document.createElement('bdi'), { textContent: piece });
  });
  element.replaceChildren(...pieces.filter(Boolean));
}
