// Runs a relay on 127.0.0.1, at PORT or ntfy's usual 2586, until interrupted.
import { startRelay } from './relay.mjs';

try {
  const relay = await startRelay({ port: Number(process.env.PORT || 2586) });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void relay.stop());
  console.log(`The relay is at ${relay.url} (Ctrl+C stops it)`);
  console.log(`To play through it: CHANCE_RELAY=${relay.url} ./run`);
} catch (error) {
  const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
  console.error(code === 'EADDRINUSE' ? 'That port is in use. Set PORT to another.' : message);
  process.exitCode = 1;
}
