import { writeSync } from 'node:fs';

/** The runner's exit status when WebKit has gone away. */
export const CRASH_STATUS = 75;

/** The runner holds the console back, and would end without a word. */
export function exitOnCrash(error) {
  writeSync(2, `\nWebKit has crashed or hung. ${error.message}\n`);
  process.exit(CRASH_STATUS);
}
