// CHANCE_SOURCE.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { sourceAddress, sourceTags } from '../../tools/site/source.mjs';
import { attempt, scratchFolder } from './support.mjs';

test('the page is told an address as text, and nothing if none is set', () => {
  assert.deepEqual(sourceTags(sourceAddress('http://127.0.0.1/a"b?c=1&copy=<2>')), [
    '<meta name="source" content="http://127.0.0.1/a%22b?c=1&amp;copy=%3C2%3E">',
  ]);
  for (const unset of [undefined, '']) assert.deepEqual(sourceTags(sourceAddress(unset)), []);
});

test('what is no http address is refused, and so is a password', () => {
  for (const setting of ['none', 'javascript:void 0', 'http://', 'http:///a', 'http://a b']) {
    assert.throws(() => sourceAddress(setting), /must be an http or https address/);
  }
  assert.throws(() => sourceAddress('http://ann:secret@127.0.0.1/'), /no user name or password/);
});

test('the build stops at such a value', () => {
  const args = ['tools/site/build.mjs', 'build/web', join(scratchFolder(), 'site'), '--debug'];
  const env = { ...process.env, CHANCE_RELAY: 'none', CHANCE_SOURCE: 'ftp://127.0.0.1/' };
  const { status, output } = attempt(process.execPath, args, { env });
  assert.equal(status, 1);
  assert.match(output, /CHANCE_SOURCE must be an http or https address/);
});
