// Finds the browsers, which are the system's own, and says how to start Chromium.
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

/** The site under test: the one that SITE names, or else the one that ./run test builds. */
export const siteFolder = resolve(process.env.SITE ?? 'build/test/site');

/** The program that the variable names, or else the first of `names` that is on the path. */
export function findProgram(variable, names) {
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => resolve(join(folder, name))));
  const found = process.env[variable] ?? [...paths, ...names].find((path) => existsSync(path));
  if (!found) throw new Error(`${names[0]} was not found. Install it, or set ${variable}.`);
  return found;
}

/** Playwright's launch options. WebGL runs in software, so that pictures match on every machine. */
export function chromiumOptions(...moreArguments) {
  return {
    executablePath: findProgram('CHROMIUM', [
      'chromium-headless-shell', // Opens a page three times as fast as the whole browser.
      'chromium',
      'google-chrome',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    ]),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', ...moreArguments],
  };
}
