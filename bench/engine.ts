// Times the gomoku opponent, and compares its speed and its lower levels with the release's.
import { NODES_PER_SLICE } from '../src/core/gomoku/engine/lookahead.js';
import type * as Opponent from '../src/core/gomoku/engine/opponent.js';
import { Gomoku } from '../src/core/gomoku/gomoku.js';
import { range } from '../src/core/grid.js';
import { finish, type Search } from '../src/core/search.js';
import { BASELINE_REVISION } from './budgets.js';
import { importMinified, importRevision } from './gomoku/minified.js';
import { mean } from './gomoku/score.js';
import { cpuMs, describeSlices, timed } from './gomoku/timing.js';

const OPPONENT = 'src/core/gomoku/engine/opponent.ts';
const GAME = 'h8 i9 j7 g9 h9 h10 i11 f8 e7 i7 g11 j8 h6 k9 l10'.split(' ');
const PLIES = [3, 6, 8, 10, 12, 15];
/** The release's budget at level 5. */
const RACE_NODES = 150_000;
const SLICES_PER_TURN = 200;
const COLD_TURNS = 2;
const COMPARED_GAMES = 4;

const today = await importMinified<typeof Opponent>(OPPONENT);
const release = await importRevision<typeof Opponent>(OPPONENT, BASELINE_REVISION);

const position = (plies: number, rules = 'freestyle', size = 15): Gomoku =>
  new Gomoku({ rules, size, opening: GAME.slice(0, plies).join(' ') }, 'bench');

function timeLevels(): void {
  const cold = timed(today.chooseMove(position(10, 'renju', 26), 5));
  console.log(`First search, renju 26x26, level 5: ${describeSlices([cold])}`);
  for (const level of [1, 2, 3, 4, 5]) {
    const runs = PLIES.map((plies) => timed(today.chooseMove(position(plies), level)));
    const time = mean(runs.map((run) => run.ms));
    console.log(`Level ${level}: ${time.toFixed(0)} ms a move; ${describeSlices(runs)}`);
  }
}

/** Returns false if the search ends first. */
const takeTurn = (search: Search<unknown>): boolean =>
  range(SLICES_PER_TURN).every(() => !search.next().done);

/** Nodes a millisecond. The engines take short turns, so that other load slows both alike. */
function race(level: number): number[] {
  const engines = [today, release];
  const times = [0, 0];
  let turns = 0;
  for (const plies of PLIES) {
    const searches = engines.map(({ chooseMove }) =>
      chooseMove(position(plies), level, RACE_NODES),
    );
    // The first turns have short slices, and the last is cut short, so these do not count.
    for (const search of searches) range(COLD_TURNS).forEach(() => takeTurn(search));
    for (let isOn = true; isOn;) {
      const spent = searches.map((search) => {
        const start = cpuMs();
        isOn &&= takeTurn(search);
        return cpuMs() - start;
      });
      if (!isOn) break;
      for (const [index, time] of spent.entries()) times[index] += time;
      turns++;
    }
  }
  return times.map((time) => (turns * SLICES_PER_TURN * NODES_PER_SLICE) / time);
}

/** At level 4 both visit the very same nodes. */
function compareSpeed(level: number): void {
  const [now, then] = race(level);
  const speeds = `${now.toFixed(0)}k nodes a second, and the release ${then.toFixed(0)}k`;
  console.log(`Level ${level}'s search: ${speeds}: ${(now / then).toFixed(2)} times`);
}

function compareMoves(level: number): void {
  const matches: boolean[] = [];
  for (const rules of ['freestyle', 'standard', 'renju']) {
    for (const seed of range(COMPARED_GAMES)) {
      const game = new Gomoku({ rules }, `${seed}`);
      while (!game.result) {
        const [now, then] = [today, release].map(({ chooseMove }) =>
          finish(chooseMove(game, level))!,
        );
        matches.push(now.x === then.x && now.y === then.y);
        game.place(now);
      }
    }
  }
  const same = matches.filter(Boolean).length;
  console.log(`Level ${level}: ${same} of ${matches.length} moves are the release's`);
}

console.log('Gomoku opponent, in CPU time');
timeLevels();
// The first race only warms both up.
race(4);
[4, 5].forEach(compareSpeed);
[1, 2, 3, 4].forEach(compareMoves);
