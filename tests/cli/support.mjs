// Runs the real `chance` program: the one that CHANCE names, or else the optimised build.
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

export const program = resolve(process.env.CHANCE ?? 'build/native/chance');

/** Runs it to its end with no display. `options` are spawnSync's, such as `input` and `env`. */
export function chance(args, options = {}) {
  const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '', ...options.env };
  const result = spawnSync(program, args, {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    ...options,
    env,
  });
  // EPIPE only says that the program ended before it had read all of its input.
  if (result.error && result.error.code !== 'EPIPE') throw result.error;
  return { status: result.status, stdout: result.stdout, stderr: result.stderr };
}
