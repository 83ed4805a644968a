// Fits the scale of `chance` on one set of games, and measures the scale in force on another.
// Usage: tsx bench/chance.ts [games in each set]
import { chanceOfScore } from '../src/core/gomoku/engine/chance.js';
import { DECIDED } from '../src/core/gomoku/engine/evaluation.js';
import { TUNED } from '../src/core/gomoku/engine/styles.js';
import { range } from '../src/core/grid.js';
import { createRandom } from '../src/core/random.js';
import { fitLogit } from './fit/logit.js';
import type * as SelfPlay from './fit/self-play.js';
import { importMinified } from './gomoku/minified.js';
import { mean } from './gomoku/score.js';

const GAMES = Number(process.argv[2] ?? 180);
const RULES = ['freestyle', 'standard', 'renju'];
const BANDS = 5;

/** A search's score, and what the side to move made of the game. */
interface Forecast {
  score: number;
  result: number;
}

const { playItself } = await importMinified<typeof SelfPlay>('bench/fit/self-play.ts');

/** Positions that the search sees as decided are left out, as they would flatter it. */
function forecastsOf(seed: string): Forecast[] {
  const random = createRandom(seed);
  return range(GAMES).flatMap((game) => {
    const { moves } = playItself(TUNED, RULES[game % RULES.length], random);
    const isWon = moves.at(-1)!.score > DECIDED;
    return moves
      .map(({ score }, ply) => ({ score, result: isWon ? (moves.length - ply) % 2 : 0.5 }))
      .filter(({ score }) => Math.abs(score) < DECIDED);
  });
}

function bestScale(forecasts: Forecast[]): number {
  const choices = forecasts.map(({ score, result }) => [
    { base: 0, indices: [0], amounts: [score], share: result },
    { base: 0, indices: [], amounts: [], share: 1 - result },
  ]);
  return 1 / fitLogit(choices, [1])[0];
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function reportCalibration(forecasts: Forecast[]): void {
  let error = 0;
  for (const band of range(BANDS)) {
    const within = forecasts.filter(
      ({ score }) => Math.floor(BANDS * chanceOfScore(score)) === band,
    );
    if (!within.length) continue;
    const said = mean(within.map(({ score }) => chanceOfScore(score)));
    const scored = mean(within.map(({ result }) => result));
    error += (Math.abs(said - scored) * within.length) / forecasts.length;
    console.log(`${within.length} positions: said ${percent(said)}, scored ${percent(scored)}`);
  }
  console.log(`Mean error over ${forecasts.length} positions of other games: ${percent(error)}`);
}

console.log(`Best score per logit: ${bestScale(forecastsOf('scale')).toFixed(0)}`);
reportCalibration(forecastsOf('check'));
