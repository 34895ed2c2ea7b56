/**
 * Every page of a host shares one localStorage and one set of database names, so ours are named
 * after the page's folder.
 */
export const HOME = `game-of-chance:${location.pathname.replace(/[^/]*$/, '')}:`;
