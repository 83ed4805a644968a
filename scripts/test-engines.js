// Runs the element tests against dist/ in Firefox and WebKit, or in the engine that PARLOR_ENGINE
// names. Chromium already runs them on the source, and runs dist/ in the host tests.
import { spawnSync } from 'node:child_process';
import { CRASH_STATUS } from '../test/support/webkit/crash.js';

/** Retry after a browser crash, never after a failed test. */
const MOST_TRIES = 3;

const args = ['--config', 'web-test-runner.engines.config.js', ...process.argv.slice(2)];
const chosen = process.env.PARLOR_ENGINE;

for (const engine of chosen ? [chosen] : ['firefox', 'webkit']) {
  const options = { stdio: 'inherit', env: { ...process.env, PARLOR_ENGINE: engine } };
  let status = CRASH_STATUS;
  for (let tries = 0; status === CRASH_STATUS && tries < MOST_TRIES; tries++) {
    ({ status } = spawnSync('web-test-runner', args, options));
  }
  if (status !== 0) process.exit(status ?? 1);
}
