// Scratch folders and child processes, for tests of the project's own scripts.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';

/** A folder far from the checkout, with a space in its name, which goes when the tests end. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'game of chance '));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a program, and returns its exit status and all that it printed. */
export function attempt(program, args, options = {}) {
  const result = spawnSync(program, args, { encoding: 'utf8', ...options });
  if (result.error) throw result.error;
  return { status: result.status, output: result.stdout + result.stderr };
}

/** Runs a program that must succeed, and returns what it printed. */
export function run(program, args, options) {
  const { status, output } = attempt(program, args, options);
  assert.equal(status, 0, `${program} ${args.join(' ')}\n${output}`);
  return output;
}
