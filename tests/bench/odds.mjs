// The trials of odds.cpp as wasm under Node, beside the native program in the same run.
import { execFileSync } from 'node:child_process';

function rates(program, ...args) {
  const lines = execFileSync(program, args, { encoding: 'utf8' }).matchAll(/^(\w+): (\d+)/gm);
  return new Map([...lines].map(([, experiment, rate]) => [experiment, Number(rate)]));
}

const native = rates('build/native/tests/bench/odds');
for (const [experiment, rate] of rates(process.execPath, 'build/web/tests/bench/odds.cjs')) {
  const ratio = (native.get(experiment) / rate).toFixed(2);
  console.log(`${experiment} in wasm: ${rate} trials a second, ${ratio} of the native time`);
}
