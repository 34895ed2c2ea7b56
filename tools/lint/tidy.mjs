// Runs clang-tidy on the given sources, and remembers those that pass. A source is checked again
// only when it, a header of ours that it includes, its flags or the checks have changed.
//
//   node tools/lint/tidy.mjs CACHE FILE...     (after configuring the presets lint and web-lint)
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';

const run = promisify(execFile);
const [cache, ...sources] = process.argv.slice(2);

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
  return { folder, flags, commands: new Map(entries.map(({ file, command }) => [file, command])) };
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

/** @param {string} source @returns {Promise<boolean>} Whether it passed. */
async function check(source) {
  const file = resolve(source);
  const build = builds.find(({ commands }) => commands.has(file));
  if (!build) {
    console.error(`${source} is in no build.`);
    return false;
  }
  const command = build.commands.get(file)?.replaceAll(process.cwd(), '');
  const inputs = JSON.stringify([settings, command, ...withHeaders(file).values()]);
  const stamp = join(cache, createHash('sha256').update(inputs).digest('hex'));
  if (existsSync(stamp)) return true;
  try {
    const flags = build.flags.map((flag) => `--extra-arg=${flag}`);
    await run('clang-tidy', ['--quiet', '-p', build.folder, ...flags, file], {
      maxBuffer: 2 ** 26,
    });
    writeFileSync(stamp, '');
    return true;
  } catch (error) {
    const { stdout, message } = /** @type {{stdout?: string, message: string}} */ (error);
    console.error(stdout || message);
    return false;
  }
}

mkdirSync(cache, { recursive: true });
const queue = sources.values();
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (const source of queue) if (!(await check(source))) process.exitCode = 1;
  }),
);
