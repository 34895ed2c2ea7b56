// Set-up without conda-forge or Debian's sources, in a copy of the project whose path has a space.
// Local repositories stand in for GitHub's, and the stand-in emsdk "installs" our own Emscripten.
import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { attempt, run, scratchFolder } from './support.mjs';

const tools = process.env.CHANCE_TOOLS;
const scratch = scratchFolder();
const github = join(scratch, 'github');
const project = join(scratch, 'project');
const interrupt = join(scratch, 'interrupt');

const emsdk = `#!/bin/sh
cd "$(dirname "$0")" && [ "$2" = 4.0.9 ] || exit 1
[ "$1" = install ] || exit 0
mkdir upstream
[ ! -e "${interrupt}" ] || exit 130
mkdir -p node/22_64bit/bin
ln -s "${process.execPath}" node/22_64bit/bin/node
ln -s "${tools}/emscripten" upstream/emscripten
`;

/** Makes the folder a repository of one commit, which it returns. */
function commitAll(cwd) {
  const git = (...args) =>
    run('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], { cwd });
  rmSync(join(cwd, '.git'), { recursive: true, force: true });
  git('init');
  git('add', '--force', '.');
  git('commit', '--no-gpg-sign', '--message=Stand in');
  git('tag', '4.0.10');
  return git('rev-parse', 'HEAD').trim();
}

function makeStandIns() {
  for (const path of [
    'CMakeLists.txt',
    'CMakePresets.json',
    'emsdk-toolchain.cmake',
    'assets',
    'shaders',
    'src',
    'tests',
    'tools',
    'web',
  ]) {
    cpSync(path, join(project, path), { recursive: true });
  }
  const pins = readFileSync('tools/libraries.txt', 'utf8').replace(
    /^(\w+) +(\S+) +\w+ +(https:\/\/github\.com\/(\S+))$/gm,
    (line, name, version, address, path) => {
      cpSync(join(tools, 'src', name), join(github, path), {
        recursive: true,
        verbatimSymlinks: true,
      });
      return `${name} ${version} ${commitAll(join(github, path))} ${address}`;
    },
  );
  writeFileSync(join(project, 'tools/libraries.txt'), pins);

  const installer = join(github, 'emscripten-core/emsdk.git');
  mkdirSync(installer, { recursive: true });
  writeFileSync(join(installer, 'emsdk'), emsdk, { mode: 0o755 });
  commitAll(installer);
}

const inProject = {
  cwd: project,
  env: {
    HOME: scratch,
    PATH: process.env.PATH,
    CHANCE_UPSTREAM: '1',
    GIT_ALLOW_PROTOCOL: 'file',
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: `url.${pathToFileURL(github)}/.insteadOf`,
    GIT_CONFIG_VALUE_0: 'https://github.com/',
  },
};

/** Runs set-up functions as a command of ./run would. */
function setUp(functions) {
  return attempt('bash', ['-c', `. tools/common.sh; ${functions}`], inProject);
}

makeStandIns();

test('plain CMake fetches the libraries at their pinned commits, and builds', () => {
  const toolchain = join(project, 'emsdk-toolchain.cmake');
  run('cmake', ['-B', 'plain', '-G', 'Ninja', '--toolchain', toolchain], inProject);
  run('cmake', ['--build', 'plain', '--target', 'doctest_main', 'embedded_shaders'], inProject);
  for (const file of ['imgui-src/imgui.h', 'sdl2-src/src/SDL.c', 'nlohmann_json-src/include']) {
    assert.ok(existsSync(join(project, 'plain/_deps', file)), file);
  }
});

test('set-up recovers from an interruption, and then needs no network', () => {
  writeFileSync(interrupt, '');
  assert.notEqual(setUp('need_compilers').status, 0);
  rmSync(interrupt);

  const first = setUp('need_compilers; need_sources; configure web-debug; command -v node emcc');
  assert.equal(first.status, 0, first.output);
  for (const program of ['compilers/bin/node', 'emscripten/emcc']) {
    assert.ok(first.output.includes(join('project/.tools', program)), first.output);
  }
  assert.ok(existsSync(join(project, '.tools/src/imgui/imgui.h')));

  rmSync(github, { recursive: true });
  assert.deepEqual(setUp('need_compilers; need_sources; configure web-debug'), {
    status: 0,
    output: '',
  });
});
