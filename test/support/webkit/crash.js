import { writeSync } from 'node:fs';

/** The runner's exit status when WebKit has gone away. */
export const CRASH_STATUS = 75;

/** The runner buffers the console, and would exit without printing the reason. */
export function exitOnCrash(error) {
  writeSync(2, `\nWebKit has crashed or hung. ${error.message}\n`);
  process.exit(CRASH_STATUS);
}
