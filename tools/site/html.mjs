// Completes web/index.html with tags that the build decides, under a Content-Security-Policy.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sourcesIn } from '../languages/gettext.mjs';
import { requireBrowsers } from './browsers.mjs';
import { bundle } from './bundle.mjs';
import { integrity, root } from './files.mjs';
import { languageTags } from './languages.mjs';
import { palette } from './palette.mjs';
import { sourceTags } from './source.mjs';

const marker = '<!-- build:head -->';
const splashMarker = '<!-- build:splash -->';

/** Allows the page's inline scripts or styles by their hashes. @param {string} html @param {string} tag */
function inlineSources(html, tag) {
  const elements = html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'));
  return [...elements].map(([, content]) => `'${integrity(content)}'`).join(' ');
}

/** @param {string} html */
function securityPolicy(html) {
  // A browser that does not know this source refuses to run any wasm under the policy.
  requireBrowsers("'wasm-unsafe-eval'", { Chrome: 97, Firefox: 102, Safari: 16 });
  const relay = html.match(/<meta name="relay" content="(.+?)">/)?.[1];
  return [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' ${inlineSources(html, 'script')}`.trim(),
    `style-src ${inlineSources(html, 'style')}`,
    "img-src 'self' data: blob:",
    relay ? `connect-src 'self' ${relay}/` : "connect-src 'self'",
    "worker-src 'self' blob:",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** web/index.html with its messages and its splash's script. @param {import('./build.mjs').Build} build */
export function template(build) {
  const html = readFileSync(join(root, 'web/index.html'), 'utf8');
  for (const needed of [marker, splashMarker]) {
    if (!html.includes(needed)) throw new Error(`web/index.html has lost its ${needed}`);
  }
  const sources = sourcesIn(root).filter((path) => /^web\/(index\.html|.*\.ts)$/.test(path));
  const tags = [...sourceTags(build.source), ...languageTags(sources, build)];
  return html
    .replace(marker, () => [marker, ...tags].join('\n'))
    .replace(splashMarker, () => `<script>${bundle('splash.ts', build).toString()}</script>`);
}

/** The style sheet, and the script that picks its theme. @param {import('./build.mjs').Build} build */
export function styleTags(build) {
  const css = bundle('style.css', build).toString();
  return [
    `<style>${palette(css)}${css}</style>`,
    `<script>${bundle('first_theme.ts', build).toString()}</script>`,
  ];
}

/**
 * @param {string} page The template.
 * @param {string[]} head Tags for the marker's place.
 * @param {string[]} tail Tags to end the body.
 */
export function completePage(page, head, tail = []) {
  // Replacements are functions, since `$&` in a script would otherwise be expanded.
  const html = page
    .replace('</body>', () => [...tail, '</body>'].join('\n'))
    .replace(marker, () => [marker, ...head].join('\n'));
  const policy = `<meta http-equiv="Content-Security-Policy" content="${securityPolicy(html)}">`;
  return Buffer.from(html.replace(marker, () => policy));
}
