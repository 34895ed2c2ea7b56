/**
 * Every page of a host shares one localStorage and one set of database names, so ours are named
 * after the page's folder.
 */
export const HOME = `game-of-chance:${location.pathname.replace(/[^/]*$/, '')}:`;

/** For what must be right before C++ can read the settings. Empty if nothing was chosen. */
export function storedSetting(key: string): string {
  try {
    const settings = localStorage.getItem(`${HOME}settings.json`) ?? '';
    const value = (JSON.parse(settings) as Record<string, unknown>)[key];
    return typeof value === 'string' ? value : '';
  } catch {
    return ''; // C++ reports damage and blocked storage
  }
}
