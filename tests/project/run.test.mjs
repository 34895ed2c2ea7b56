// ./run's own behaviour: its usage, its server and its count of tests.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readFolder, writeFolder } from '../../tools/site/files.mjs';
import { attempt, run, scratchFolder } from './support.mjs';

test('a wrong command, part or benchmark is named', () => {
  for (const args of [['nonsense'], ['test', 'nonsense'], ['bench', 'nonsense']]) {
    const { status, output } = attempt('./run', args);
    assert.notEqual(status, 0);
    assert.match(output, /no \w+ "nonsense"/);
  }
});

test('the server finds a free port, and serves its folder alone', async (t) => {
  const folder = scratchFolder();
  writeFolder(join(folder, 'site'), new Map([['index.html', Buffer.from('the page')]]));
  writeFileSync(join(folder, 'private.txt'), 'not for the web');
  const args = ['tools/site/serve.mjs', join(folder, 'site')];
  const withPort = (PORT) => ({ env: { ...process.env, PORT } });
  const start = async () => {
    const server = spawn(process.execPath, args, withPort(''));
    t.after(() => server.kill());
    const [line] = await once(server.stdout, 'data');
    return new URL(String(line).match(/http:\S+/)[0]);
  };

  const first = await start();
  const second = await start();
  assert.equal(first.hostname, '127.0.0.1');
  assert.ok(Number(first.port) >= 8000 && Number(second.port) > Number(first.port));
  assert.equal(await (await fetch(second)).text(), 'the page');
  for (const path of ['missing', '..%2Fprivate.txt', '%']) {
    assert.equal((await fetch(second + path)).status, 404, path);
  }
  assert.match(attempt(process.execPath, args, withPort(first.port)).output, /is in use/);
  assert.match(attempt(process.execPath, args, withPort('http')).output, /not "http"/);
});

test('the totals follow each runner, and never hide a failure', () => {
  const tally = (status, input) =>
    run('awk', ['-v', `status=${status}`, '-f', 'tools/test/tally.awk'], { input }).trim();
  const doctest = '2: [doctest] test cases:  12 |  11 passed | 1 failed | 0 skipped\n';
  assert.equal(tally(1, doctest + doctest), '22 2');
  assert.equal(tally(1, 'ℹ tests 5\nℹ pass 3\nℹ fail 2\n'), '3 2');
  assert.equal(tally(1, '  1 failed\n    a test\n  40 passed (2.1m)\n'), '40 1');
  assert.equal(tally(0, '7: Done 3000 runs in 2 second(s)\n'), '1 0');
  for (const nothing of ['', 'ℹ pass 0\nℹ skipped 4\n', '  4 skipped\n', 'Done 0 runs\n']) {
    assert.equal(tally(0, nothing), '0 1', nothing);
  }
  assert.equal(tally(139, 'ℹ pass 3\nℹ fail 0\n'), '3 1');
});

test("the scripts use nothing that macOS's bash 3.2 lacks", () => {
  const tooNew =
    /\b(mapfile|readarray|coproc|globstar)\b|\b(declare|local) -[Agn]|&>>|\|&|;;&|\$\{\w+(,,|\^\^|@\w)/;
  for (const [name, bytes] of readFolder('tools')) {
    if (name.endsWith('.sh')) assert.doesNotMatch(bytes.toString(), tooNew, name);
  }
});
