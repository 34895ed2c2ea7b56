// Inlined in the head of each page, so that its text is translated before it is ever painted. It
// comes to the language that src/app/settings/languages.cpp will, long before that can run.
import { storedSetting } from './home';
import { languages, tr, translateWithin } from './language';

function codeFor(locale: string): string | undefined {
  const codes = ['en', ...Object.keys(languages())];
  return codes.includes(locale)
    ? locale
    : codes.find((code) => code.split('-')[0] === locale.split('-')[0]);
}

const root = document.documentElement;
root.lang = [storedSetting('language'), ...navigator.languages].map(codeFor).find(Boolean) ?? 'en';

if (root.lang !== 'en') {
  const parsing = new MutationObserver(() => {
    translateWithin(document);
  });
  parsing.observe(root, { childList: true, characterData: true, subtree: true });
  // Before any other script, which may add text that is not the HTML's.
  document.addEventListener(
    'readystatechange',
    () => {
      parsing.disconnect();
      translateWithin(document);
      const description = document.querySelector<HTMLMetaElement>('meta[name=description]');
      if (description) description.content = tr(description.content);
    },
    { once: true },
  );
}
