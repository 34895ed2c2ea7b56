// What ./run says when the system lacks something, or a build has much to say.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { attempt, scratchFolder } from './support.mjs';

function script(text, env = {}) {
  return attempt('bash', ['-c', `. tools/common.sh; ${text}`], {
    env: { ...process.env, CI: '', FIREFOX: '', ...env },
  });
}

describe('someone who is not root', { skip: process.platform !== 'linux' }, () => {
  const system = `id() { echo 1000; }
    system_packages() {
      echo "web bash bash -"
      echo "web no-program a-tool -"
      echo "native - a-library -"
      echo "firefox no-browser a-browser -"
    }`;

  test('is asked once for everything that is missing', () => {
    const { status, output } = script(`${system}; need_system "web native" firefox`);
    assert.equal(status, 1);
    assert.equal(output.match(/sudo/g).length, 1);
    assert.match(output, /--no-install-recommends a-tool a-library a-browser'$/m);
  });

  test('goes on without a browser, except in CI', () => {
    const text = `${system}; need_system lint firefox; is_skipped firefox && ! is_skipped webkit`;
    const { status, output } = script(text);
    assert.equal(status, 0, output);
    assert.match(output, /skipped: firefox\..*a-browser/s);
    assert.match(script(text, { CI: 'true' }).output, /^Some system packages are missing/);
    assert.equal(script(text, { FIREFOX: '/opt/firefox' }).output, '');
  });
});

test('a source that is not packaged is named, with the reason, before it is fetched', () => {
  const { output } = script(
    `uses_conda() { :; }; have() { false; }; fetch_revision() { echo "fetched $2"; }
     install_source imgui abc upstream 2>&1`,
    { CHANCE_TOOLS: scratchFolder() },
  );
  assert.match(output, /no packaged source of imgui, as this system has no apt.*fetched abc/s);
});

test("a build's chatter becomes a few lines, and its errors stay", () => {
  const { output } = script(
    `{ for n in $(seq 100); do printf 'progress %3d%% Building\\n' "$n"; done
       echo 'cache:INFO: generating'; echo 'a.cpp:1: error'; } | show_progress Page`,
  );
  const lines = output.trim().split(/\n */);
  assert.deepEqual(lines, [...[20, 40, 60, 80, 100].map((n) => `Page: ${n}%`), 'a.cpp:1: error']);
});

test('steps that run together all finish, and the failure of any one fails them all', () => {
  const steps = 'good() { echo "did $1"; }; bad() { false; echo "went on"; }';
  const both = script(`${steps}; together "good a" "good b"`);
  assert.deepEqual([both.status, ...both.output.trim().split('\n').sort()], [0, 'did a', 'did b']);
  for (const order of ['bad "good a"', '"good a" bad']) {
    assert.deepEqual(script(`${steps}; together ${order}`), { status: 1, output: 'did a\n' });
  }
});

test('Windows is sent to WSL', () => {
  const { status, output } = script('uname() { echo MINGW64_NT; }; export -f uname; ./run');
  assert.equal(status, 1);
  assert.match(output, /use WSL/);
});
