// Runs gettext's tools, to find the messages in the sources and to read a catalogue.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** No line numbers and no wrapping, so that a catalogue changes only where its text does. */
export const layout = ['--add-location=file', '--no-wrap'];

/** The functions of src/base/message.hpp and web/language.ts, with the places of their text. */
const keywords = ['', 'tr', 'tr_in:1c,2', 'tr_n:1,2', 'msg', 'msg_in:1c,2', 'refuse'];

const header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"';

/**
 * What a tool prints. If it fails, the Error has its complaints.
 *
 * @param {string} tool @param {string[]} args @param {{input?: string | Buffer, cwd?: string}} options
 */
export function gettext(tool, args, options = {}) {
  return execFileSync(tool, args, { ...options, stdio: 'pipe', maxBuffer: 2 ** 26 });
}

/** All that has text for the player. The terminal speaks only English. @param {string} top */
export function sourcesIn(top) {
  return ['src', 'web']
    .flatMap((folder) =>
      readdirSync(join(top, folder), { recursive: true }).map((path) => `${folder}/${path}`),
    )
    .filter((path) => /^src\/(?!cli\/).*\.[ch]pp$|^web\/.*\.(ts|html)$/.test(path))
    .sort();
}

/** The codes of the catalogues. @param {string} top */
export function languagesIn(top) {
  const files = readdirSync(join(top, 'assets/languages')).sort();
  return files.filter((name) => name.endsWith('.po')).map((name) => name.slice(0, -3));
}

/** All the text of a page, as C++ for xgettext. Without a script, none could be translated. @param {string} html */
function callsFor(html) {
  const shown = html.replace(/<noscript>.*?<\/noscript>/gs, '');
  return [...shown.matchAll(/name="description"\s+content="(.*?)"|>([^<>]+)</g)]
    .map(([, description, text]) => (description ?? text).trim().replace(/\s+/g, ' '))
    .filter(Boolean)
    .map((text) => `tr(${JSON.stringify(text)});`)
    .join('\n');
}

/** xgettext knows no braces in C++, and takes "50% off" for printf's. @param {string} entry */
function withFormat(entry) {
  const plain = entry.replace(/^#,.*\n/m, '');
  return /^(msgid|").*\{/m.test(plain)
    ? plain.replace(/^msg/m, '#, python-brace-format\nmsg')
    : plain;
}

/** The .pot file of some sources. @param {string} top @param {string[]} paths */
export function template(top, paths = sourcesIn(top)) {
  const ending = (/** @type {RegExp} */ pattern) => paths.filter((path) => pattern.test(path));
  const input = ending(/html$/)
    .map((path) => `#line 1 "${path}"\n${callsFor(readFileSync(join(top, path), 'utf8'))}\n`)
    .join('');
  const folder = mkdtempSync(join(tmpdir(), 'chance-'));
  const output = join(folder, 'messages.pot');
  const options = [
    ...[...layout, '--from-code=UTF-8', '--add-comments=Translators:', '--force-po', '-o', output],
    ...keywords.map((keyword) => `-k${keyword}`),
  ];
  try {
    gettext('xgettext', [...options, '-L', 'C++', ...ending(/pp$/), '-'], { cwd: top, input });
    const scripts = [...options, '--join-existing', '-L', 'JavaScript', ...ending(/ts$/), '-'];
    gettext('xgettext', scripts, { cwd: top, input: '' });
    const [, ...entries] = readFileSync(output, 'utf8').split('\n\n');
    return `${[header, ...entries.map(withFormat)].join('\n\n')}\n`;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * The translations in an .mo file, by their English. The header's is empty.
 *
 * @param {Buffer} file @returns {Map<string, string>}
 */
export function readCompiled(file) {
  const text = (/** @type {number} */ table, /** @type {number} */ index) => {
    const row = file.readUInt32LE(table) + 8 * index;
    const start = file.readUInt32LE(row + 4);
    return file.toString('utf8', start, start + file.readUInt32LE(row));
  };
  return new Map(
    Array.from({ length: file.readUInt32LE(8) }, (_, index) => [text(12, index), text(16, index)]),
  );
}

/** @param {string | Buffer} catalogue A .po file's content. */
export function compile(catalogue) {
  return gettext('msgfmt', ['--no-hash', '--endianness=little', '-o', '-', '-'], {
    input: catalogue,
  });
}

/** A template with its English for translations. @param {string} pot */
export function inEnglish(pot) {
  return gettext('msgen', [...layout, '--force-po', '-'], { input: pot });
}

/** A field of a catalogue's header. @param {Map<string, string>} translations @param {string} name */
export function property(translations, name) {
  return translations.get('')?.match(new RegExp(`^${name}: *(.*)$`, 'm'))?.[1] ?? '';
}
