// Runs clang-tidy on the given sources, and remembers those that pass. A source is checked again
// only when it, a header of ours that it includes, its flags or the checks have changed.
//
// Most of the time goes on headers, so the sources of a folder are joined and checked as one. They
// are pasted and not included, since some checks look only at the main file.
//
//   node tools/lint/tidy.mjs CACHE FILE...     (after configuring the presets lint and web-lint)
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';

/** @typedef {{file: string, text: string, options: string[], unit: string, stamp: string}} Source */

const run = promisify(execFile);
const [cache, ...paths] = process.argv.slice(2);

/** em++ adds these itself, so they are missing from the commands that CMake records. */
async function emscriptenFlags() {
  const { stdout } = await run('em-config', ['CACHE']);
  const sysroot = join(stdout.trim(), 'sysroot');
  return [
    ...['--target=wasm32-unknown-emscripten', `--sysroot=${sysroot}`, '-DEMSCRIPTEN'],
    ...['-isystem', join(sysroot, 'include/compat')],
  ];
}

/** @param {string} folder @param {string[]} flags */
function readBuild(folder, flags) {
  /** @type {{file: string, command: string}[]} */
  const entries = JSON.parse(readFileSync(join(folder, 'compile_commands.json'), 'utf8'));
  return {
    options: ['-p', folder, ...flags.map((flag) => `--extra-arg=${flag}`)],
    commands: new Map(entries.map(({ file, command }) => [file, command])),
  };
}

/** The file and all of ours that it includes. @param {string} file @param {Map<string, string>} texts */
function withHeaders(file, texts = new Map()) {
  const text = readFileSync(file, 'utf8');
  texts.set(file, text);
  for (const [, name] of text.matchAll(/^\s*#\s*include "(.+?)"/gm)) {
    const folders = [dirname(file), 'src', 'src/embedded', 'tests', 'tests/support'];
    const header = folders.map((folder) => resolve(folder, name)).find(existsSync);
    if (header && !texts.has(header)) withHeaders(header, texts);
  }
  return texts;
}

const builds = [readBuild('build/lint', []), readBuild('build/web-lint', await emscriptenFlags())];
const settings = (await run('clang-tidy', ['--version'])).stdout + readFileSync('.clang-tidy');

/** @param {string} path @returns {Source} */
function readSource(path) {
  const file = resolve(path);
  const build = builds.find(({ commands }) => commands.has(file));
  const command = build?.commands.get(file)?.replaceAll(process.cwd(), '');
  if (!build || !command) throw new Error(`${path} is in no build.`);
  const texts = [...withHeaders(file).values()];
  const inputs = JSON.stringify([settings, command, texts]);
  const target = command.match(/CMakeFiles\/[^/]+\.dir/);
  return {
    file,
    // An #undef tells the check for a duplicate #include to start afresh.
    text: `${texts[0]}\n#undef CHANCE_END_OF_FILE\n`,
    options: build.options,
    unit: [build.options, target, dirname(file)].join(),
    stamp: join(cache, createHash('sha256').update(inputs).digest('hex')),
  };
}

/** Where a line of the joined text came from. @param {Source[]} unit @param {number} line */
function origin(unit, line) {
  for (const { file, text } of unit) {
    const lines = text.split('\n').length - 1;
    if (line <= lines) return `${file}:${line}`;
    line -= lines;
  }
  return '';
}

/** Shows clang-tidy the joined text in place of the first source. @param {Source[]} unit */
async function check(unit) {
  const [{ file, options }] = unit;
  const folder = mkdtempSync(join(tmpdir(), 'chance-'));
  const [joined, overlay] = [join(folder, 'joined.cpp'), join(folder, 'overlay.json')];
  const roots = [{ type: 'file', name: file, 'external-contents': joined }];
  writeFileSync(joined, unit.map(({ text }) => text).join(''));
  writeFileSync(overlay, JSON.stringify({ version: 0, 'use-external-names': false, roots }));
  try {
    // What shadows what depends on the order of the files, so that is left to the build.
    const args = [
      '--quiet',
      `--vfsoverlay=${overlay}`,
      '--extra-arg=-Wno-shadow',
      ...options,
      file,
    ];
    await run('clang-tidy', args, { maxBuffer: 2 ** 26 });
    for (const { stamp } of unit) writeFileSync(stamp, '');
  } catch (error) {
    const { stdout, message } = /** @type {{stdout?: string, message: string}} */ (error);
    console.error(
      (stdout || message).replace(/^(.+?):(\d+)(?=:\d+: )/gm, (place, name, line) =>
        name === file ? origin(unit, Number(line)) : place,
      ),
    );
    process.exitCode = 1;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

// In the opposite order to the build's, so that between them they find an #include that a file
// lacks, unless neighbours on both sides supply it.
const sources = paths.sort().reverse().map(readSource);
const unchecked = sources.filter(({ stamp }) => !existsSync(stamp));
const units = [...Map.groupBy(unchecked, ({ unit }) => unit).values()];

mkdirSync(cache, { recursive: true });
const queue = units.sort((a, b) => b.length - a.length).values();
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (const unit of queue) await check(unit);
  }),
);
