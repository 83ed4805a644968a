// The ceilings on cost. test/hosts gates the sizes; `npm run bench` prints each beside its figure.
import { readFileSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { GAMES } from '../games.js';

/** For a game that sets none in games.js. */
const DEFAULT_GZIP_CEILING = 76_000;

/** Bytes after `gzip -9`. They catch accidents: raise one rather than write unclear code. */
export const GZIP_CEILINGS: Record<string, number> = {
  ...Object.fromEntries(
    GAMES.map(({ tag, gzipCeiling = DEFAULT_GZIP_CEILING }) => [`${tag}.js`, gzipCeiling]),
  ),
  'parlor.js': 158_000,
};

/** Every page of a site pays for this one. */
export const AUTOLOADER_GZIP_CEILING = 1500;

/** No task may hold the page for longer. */
export const LONGEST_TASK_MILLISECONDS = 50;

/** The same, while a photo of 48 megapixels opens, or a game file of the largest size is edited or saved. */
export const HEAVY_TASK_MILLISECONDS = 100;

/** The same, while a game file of the largest size opens. */
export const LARGE_FILE_TASK_MILLISECONDS = 200;

/** The release whose start-up every later build is compared with. */
export const BASELINE_REVISION = 'a033587';

/** The most total blocking time that a puzzle may start with, as a multiple of the baseline's. */
export const BLOCKING_RATIO = 0.5;

/** The most that 200 `persist` games may cost, as a multiple of 20. */
export const GROWTH_RATIO = 12;

/** The most that a gliding snake may cost, as a multiple of a page that paints one cell a frame. */
export const GLIDING_RATIO = 1.5;

/** Start-up and dropped frames are measured on a processor this many times slower. */
export const CPU_THROTTLING = 4;

/** The most that a snake of 1,000 cells may cost, as a multiple of a short one. */
export const LONG_SNAKE_RATIO = 1.5;

/** The size by the `gzip` program; without one by Node's zlib, which gives up to 1% more. */
export function gzipSize(path: string): number {
  const input = readFileSync(path);
  const { status, stdout } = spawnSync('gzip', ['-9'], { input });
  return (status === 0 ? stdout : gzipSync(input, { level: 9 })).length;
}
