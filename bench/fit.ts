// Makes level 5's corrections anew from games against itself, and writes them into the source.
// It is seeded. Renju's start from freestyle's, so fit those first.
// Usage: tsx bench/fit.ts [renju]
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { type Corrections, UNCORRECTED } from '../src/core/gomoku/engine/corrections.js';
import { FITTED } from '../src/core/gomoku/engine/fitted.js';
import { TUNED } from '../src/core/gomoku/engine/styles.js';
import { createRandom } from '../src/core/random.js';
import { fitCorrections } from './fit/corrections.js';
import type { Played } from './fit/training-data.js';
import type * as SelfPlay from './fit/self-play.js';
import { importMinified } from './gomoku/minified.js';

/** Each round adds so many games, played with what the rounds before have fitted. */
const PLANS = {
  freestyle: { start: UNCORRECTED, rounds: [400, 1000], nodes: 20_000 },
  renju: { start: FITTED, rounds: [500, 900, 3000], nodes: 10_000 },
};

async function write(file: string, declaration: string, value: unknown): Promise<void> {
  const filepath = fileURLToPath(new URL(`../src/core/gomoku/engine/${file}`, import.meta.url));
  const source = `// Written by bench/fit.ts.
import type { Corrections } from './corrections.js';

export const ${declaration} = ${JSON.stringify(value)};`;
  writeFileSync(filepath, await format(source, { ...(await resolveConfig(filepath)), filepath }));
}

const rules = process.argv[2] === 'renju' ? 'renju' : 'freestyle';
const { start, rounds, nodes } = PLANS[rules];
const { playItself } = await importMinified<typeof SelfPlay>('bench/fit/self-play.ts');
const random = createRandom('fit');
const games: Played[] = [];
let corrections: Corrections = start;
for (const count of rounds) {
  const style = { ...TUNED, corrections };
  for (let game = 0; game < count; game++) games.push(playItself(style, rules, random, nodes));
  console.log(`${games.length} games`);
  const [black, white] = fitCorrections(games, rules, start);
  corrections = rules === 'renju' ? { ...start, renju: { black, white } } : black;
}

if (rules === 'renju') {
  await write('fitted-renju.ts', "FITTED_RENJU: Corrections['renju']", corrections.renju);
} else {
  await write('fitted.ts', 'FITTED: Corrections', corrections);
}
