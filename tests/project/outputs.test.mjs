// Tests and benchmarks build a site for a relay on this machine, which nobody must upload by mistake.
// The commands run in a copy of the project, where nothing is installed, compiled or run.
import assert from 'node:assert/strict';
import { appendFileSync, cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readFolder } from '../../tools/site/files.mjs';
import { attempt, scratchFolder } from './support.mjs';

// A site, and its zip, are each one file that holds the relay's address.
const standIns = `
for name in need_system install_system need_web_tools need_native_tools need_linters need_relay build \\
  ctest playwright xvfb-run; do eval "$name() { :; }"; done
CHANCE_SKIP=
node() {
  case $1 in
    tools/site/build.mjs) mkdir -p "$3" && echo "$CHANCE_RELAY" >"$3/index.html" ;;
    tools/site/zip.mjs) cp "$2/index.html" "$3" ;;
  esac
}
cmake() { [ "$1" != --install ] || mkdir -p "$5"; }
`;

function copyOfProject() {
  const cwd = scratchFolder();
  for (const path of ['run', 'tools', 'tests/bench']) {
    cpSync(path, join(cwd, path), { recursive: true });
  }
  appendFileSync(join(cwd, 'tools/common.sh'), standIns);
  mkdirSync(join(cwd, 'build/native'), { recursive: true });
  writeFileSync(join(cwd, 'build/native/CMakeCache.txt'), 'CMAKE_PROJECT_VERSION:STATIC=1\n');
  return cwd;
}

/** What each file of the folder holds. */
const contents = (folder) => [...readFolder(folder).values()].map((bytes) => `${bytes}`.trim());

for (const command of ['test browser', 'test display', 'test project', 'bench download']) {
  const skip = command === 'test display' && process.platform !== 'linux';
  test(`./run ${command} leaves alone what is ready to upload`, { skip }, () => {
    const cwd = copyOfProject();
    const env = { PATH: process.env.PATH, CHANCE_RELAY: 'none' };
    assert.equal(attempt('./run', ['package'], { cwd, env }).status, 0);

    const { output } = attempt('./run', command.split(' '), { cwd, env });
    assert.ok(existsSync(join(cwd, 'build/test/site')), output);
    assert.deepEqual(contents(join(cwd, 'build/test/site')), ['http://127.0.0.1:2586']);
    assert.deepEqual(contents(join(cwd, 'build/site')), ['none']);
    assert.deepEqual(contents(join(cwd, 'build/dist')), ['none']);
  });
}
