// Finds words for the player that do not go through base/message.hpp. It can only tell a sentence
// or a capital from a key; the tests in the pseudo-language catch what is left.
//
//   node tools/lint/bare-text.mjs [FOLDER]
import { readFolder } from '../site/files.mjs';

/** A literal that is an argument of one of these is accounted for. */
const calls = /^(tr|tr_in|tr_n|msg|msg_in|refuse|english|assert|static_assert)$/;
/** The terminal speaks only English. */
const exempt = /^cli\//;
/** As browsers name them. */
const keys = /^(Enter|Escape|Tab|Backspace|Delete|Home|End|Page(Up|Down)|Arrow\w+)$/;
const words = /(^|[^\w\\])[A-Z][a-z]|[a-z]{2},? [a-z]{2}|^[.,:;]? [a-z]{2}/;
const tokens = /\/\/.*|#.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|\w*\(|\)/g;

for (const [path, bytes] of readFolder(process.argv[2] ?? 'src')) {
  if (exempt.test(path) || !/\.[ch]pp$/.test(path)) continue;
  const source = bytes.toString();
  /** The calls that are open, each with whether a value has come after its message. */
  const open = [];
  let end = 0;
  for (const { 0: token, index } of source.matchAll(tokens)) {
    const call = open.at(-1);
    if (call && /[^\s,]/.test(source.slice(end, index))) call.inValues = true;
    end = index + token.length;
    if (token === ')') open.pop();
    else if (/^\w*\($/.test(token)) open.push({ name: token.slice(0, -1), inValues: false });
    else if (token.startsWith('"')) {
      const text = token.slice(1, -1);
      const isMessage =
        call && calls.test(call.name) && (!call.inValues || /assert/.test(call.name));
      if (isMessage || keys.test(text) || !words.test(text)) continue;
      const line = source.slice(0, index).split('\n').length;
      console.error(`${path}:${line}: ${token} is in no message.`);
      process.exitCode = 1;
    }
  }
}
