// The script's half of src/platform/web/web_locales.hpp.

import { loadAsset } from './assets';
import type { Services } from './bridge';
import { conventionServices, usableLocales } from './conventions';
import { languages, tr, translateWithin } from './language';
import { keepCatalogue } from './offline';

/** It waits for the catalogue that the page starts with, so that the first frame is in that. */
export async function localeServices(splash: HTMLElement): Promise<Services> {
  const root = document.documentElement;
  const first = `languages/${root.lang}.mo`;
  // If it fails, C++ asks for it once more, and says why.
  const catalogue = root.lang === 'en' ? '' : await loadAsset(first).catch(() => '');
  return {
    ...conventionServices,
    'language.catalogues': () =>
      Object.entries(languages())
        .map(([code, language]) => [code, language?.name].join(' '))
        .join('\n'),
    'language.preferred': () => usableLocales(navigator.languages).join(' '),
    'language.watch': (_, request) =>
      new Promise(() => {
        addEventListener('languagechange', () => {
          request.progress(undefined);
        });
      }),
    'language.at_hand': (args) => (args.text(0) === first ? catalogue : ''),
    'language.speak': (args) => {
      root.lang = args.text(0);
      translateWithin(splash);
      // Translators: the state of a switch, in the plain view.
      root.style.setProperty('--on', JSON.stringify(tr('On')));
      root.style.setProperty('--off', JSON.stringify(tr('Off')));
      keepCatalogue();
    },
  };
}
