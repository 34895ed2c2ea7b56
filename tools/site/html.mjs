// Completes web/index.html with tags that the build decides, under a Content-Security-Policy.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { integrity, root } from './files.mjs';

const marker = '<!-- build:head -->';

/** Allows the page's inline scripts or styles by their hashes. @param {string} html @param {string} tag */
function inlineSources(html, tag) {
  const elements = html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'));
  return [...elements].map(([, content]) => `'${integrity(content)}'`).join(' ');
}

/** @param {string} html */
function securityPolicy(html) {
  return [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' ${inlineSources(html, 'script')}`.trim(),
    `style-src ${inlineSources(html, 'style')}`,
    "img-src 'self' data: blob:",
    "connect-src 'self'",
    "worker-src 'self' blob:",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** The hand-written page. */
export function template() {
  const html = readFileSync(join(root, 'web/index.html'), 'utf8');
  if (!html.includes(marker)) throw new Error(`web/index.html has lost its ${marker}`);
  return html;
}

/** @param {string[]} head Tags for the marker's place. @param {string[]} tail Tags to end the body. */
export function completePage(head, tail = []) {
  // Replacements are functions, since `$&` in a script would otherwise be expanded.
  const html = template()
    .replace('</body>', () => [...tail, '</body>'].join('\n'))
    .replace(marker, () => [marker, ...head].join('\n'));
  const policy = `<meta http-equiv="Content-Security-Policy" content="${securityPolicy(html)}">`;
  return Buffer.from(html.replace(marker, () => policy));
}
