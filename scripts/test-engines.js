// Runs the element tests against dist/ in each engine, or in the one that PARLOR_ENGINE names.
import { spawnSync } from 'node:child_process';
import { CRASH_STATUS } from '../test/support/webkit/crash.js';

/** Only a crashed browser earns another try. A failed test never does. */
const MOST_TRIES = 3;

const args = ['--config', 'web-test-runner.engines.config.js', ...process.argv.slice(2)];
const chosen = process.env.PARLOR_ENGINE;

for (const engine of chosen ? [chosen] : ['chromium', 'firefox', 'webkit']) {
  const options = { stdio: 'inherit', env: { ...process.env, PARLOR_ENGINE: engine } };
  let status = CRASH_STATUS;
  for (let tries = 0; status === CRASH_STATUS && tries < MOST_TRIES; tries++) {
    ({ status } = spawnSync('web-test-runner', args, options));
  }
  if (status !== 0) process.exit(status ?? 1);
}
