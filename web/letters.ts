// Unicode's letters and case folding, which are the same in every language.

/** A flag, or a character with its marks, modifiers and tags and whatever is joined on to it. */
const LETTER =
  /\p{RI}{2}|.(?:\u200D.?|\u094D\p{L}|[\p{Grapheme_Extend}\p{Mc}\p{Emoji_Modifier}\u1160-\u11FF])*/gsu;

/** What a reader sees as letters, so that a flag or a family is never cut in two. */
export function lettersOf(text: string): string[] {
  // Firefox has had a segmenter only since version 125.
  if (typeof Intl.Segmenter !== 'function') return text.match(LETTER) ?? [];
  return Array.from(new Intl.Segmenter('en').segment(text), ({ segment }) => segment);
}

/**
 * Equal for just those texts that ICU folds alike. Script has no folding, but a trip through both
 * cases comes to the same: ẞ, ß, SS, ss. A character goes alone, or a last Σ would become ς, and
 * the dotless ı stays behind, or it would come back as i.
 */
export function folded(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[^ı]/gu, (character) => character.toLowerCase().toUpperCase().toLowerCase())
    .normalize('NFKD');
}
