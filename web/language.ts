// The script's own messages. They are in the page itself, in every language, because most of them
// say why something has not arrived. <html lang> is the one that is spoken.
// splash.ts uses this too, so it keeps to syntax that can be rewritten for old browsers.

/** As tools/site/languages.mjs lists it. */
interface Language {
  name: string;
  text: Record<string, string | undefined>;
}

/** Each language that has a catalogue, by its code. */
export function languages(): Record<string, Language | undefined> {
  const list = document.getElementById('languages')?.textContent ?? '{}';
  return JSON.parse(list) as ReturnType<typeof languages>;
}

/** As in src/base/message.hpp, but a hole's value is given by name. */
export function tr(message: string, values?: Record<string, string | number>): string {
  const text = languages()[document.documentElement.lang]?.text[message] ?? message;
  return text.replace(/\{(\w+)\}/g, (hole, name: string) => String(values?.[name] ?? hole));
}

/** Text that is never translated, because it is sent, or is only for whoever mends the program. */
export function english(text: string): string {
  return text;
}

/** Translates the text that the HTML came with. */
export function translateWithin(scope: ParentNode): void {
  scope.querySelectorAll<HTMLElement>('title, h1, p, button').forEach((element) => {
    const message = element.dataset.english ?? element.textContent.trim().replace(/\s+/g, ' ');
    const text = tr(message);
    if (element.textContent === text) return;
    if (text !== message) element.dataset.english = message;
    element.textContent = text;
  });
}
