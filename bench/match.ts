// Plays two Gomocup engines against each other, each opening once with either colour.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Gomoku } from '../src/core/gomoku/gomoku.js';
import { nameOf } from '../src/core/gomoku/points.js';
import { keyword, reader, wholeNumber } from '../src/core/settings.js';
import { fail } from './gomoku/fail.js';
import { RULE_BITS } from './gomoku/brain.js';
import { openingAt } from './gomoku/openings.js';
import { Player } from './gomoku/player.js';
import { describeScore, mean } from './gomoku/score.js';

const USAGE = `Usage: tsx bench/match.ts [options] "command A" "command B"
  --games 48           how many to play; make it even
  --size 15            the side of the board
  --rules freestyle    or standard, or renju
  --openings FILE      JSON such as {"openings": ["h8i9k7"]}
  --info-a "KEY VALUE" an INFO line for A; may be repeated (likewise --info-b)`;

/** Plays a game out. A move that the rules refuse loses. Returns black's result. */
async function play(game: Gomoku, black: Player, white: Player): Promise<number> {
  await black.start(game.columns);
  await white.start(game.columns);
  while (!game.result) {
    const cell = await (game.turn === 'black' ? black : white).move(game);
    if (!game.place(cell)) {
      console.log(`${game.turn} forfeits at ${cell.x},${cell.y}: ${game.refusal(cell)}`);
      return game.turn === 'black' ? 0 : 1;
    }
  }
  return game.winner ? Number(game.winner === 'black') : 0.5;
}

async function main(): Promise<void> {
  const { values, positionals: commands } = parseArgs({
    allowPositionals: true,
    options: {
      games: { type: 'string' },
      size: { type: 'string' },
      rules: { type: 'string' },
      openings: { type: 'string' },
      'info-a': { type: 'string', multiple: true, default: [] },
      'info-b': { type: 'string', multiple: true, default: [] },
    },
  });
  if (commands.length !== 2) fail(USAGE);
  const read = reader(values);
  const games = read('games', wholeNumber(1, 1e6)) ?? 48;
  const size = read('size', wholeNumber(5, 26)) ?? 15;
  const rules = read('rules', keyword('freestyle', 'standard', 'renju')) ?? 'freestyle';
  const file =
    values.openings ?? (await import('../test/support/data.js')).dataPath('openings.json');
  const { openings } = JSON.parse(readFileSync(file, 'utf8'));
  if (!openings?.length) fail(`${file} lists no openings`);

  const [a, b] = [values['info-a'], values['info-b']].map(
    (info, index) => new Player(commands[index], [`rule ${RULE_BITS[rules]}`, ...info]),
  );
  const results: number[] = [];
  try {
    for (let round = 0; round < games; round++) {
      const game = new Gomoku({ size, rules });
      for (const cell of openingAt(openings, round >> 1, size)) {
        if (!game.place(cell)) fail(`opening ${(round >> 1) + 1} cannot be played on this board`);
      }
      const isBlack = round % 2 === 0;
      const result = isBlack ? await play(game, a, b) : 1 - (await play(game, b, a));
      results.push(result);
      const moves = game.stones.map((stone) => nameOf(game, stone)).join('');
      console.log(`${round + 1}: A as ${isBlack ? 'black' : 'white'} scores ${result} ${moves}`);
    }
  } finally {
    a.end();
    b.end();
  }
  const pace = ({ times }: Player): string =>
    `${mean(times).toFixed(0)} ms a move over ${times.length} moves`;
  console.log(`A: ${describeScore(results)}\nA: ${pace(a)}\nB: ${pace(b)}`);
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
