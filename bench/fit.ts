// Makes level 5's corrections anew from games against itself, and writes them into the source.
// The same source gives the same numbers. Usage: tsx bench/fit.ts
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { UNCORRECTED } from '../src/core/gomoku/engine/corrections.js';
import { TUNED } from '../src/core/gomoku/engine/styles.js';
import { createRandom } from '../src/core/random.js';
import { fitCorrections } from './fit/corrections.js';
import type { Played } from './fit/training-data.js';
import type * as SelfPlay from './fit/self-play.js';
import { importMinified } from './gomoku/minified.js';

/** How many games each round adds. It plays them with what the rounds before have fitted. */
const ROUNDS = [400, 1000];
const TARGET = fileURLToPath(new URL('../src/core/gomoku/engine/fitted.ts', import.meta.url));

const { playItself } = await importMinified<typeof SelfPlay>('bench/fit/self-play.ts');
const random = createRandom('fit');
const games: Played[] = [];
let corrections = UNCORRECTED;
for (const count of ROUNDS) {
  const style = { ...TUNED, corrections };
  for (let game = 0; game < count; game++) games.push(playItself(style, random));
  console.log(`${games.length} games`);
  corrections = fitCorrections(games);
}

const source = `// Written by bench/fit.ts.
import type { Corrections } from './corrections.js';

export const FITTED: Corrections = ${JSON.stringify(corrections)};`;
writeFileSync(TARGET, await format(source, { ...(await resolveConfig(TARGET)), filepath: TARGET }));
