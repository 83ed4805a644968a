// Checks the prover's claims with the rule class alone: no tables, and no choice of defences.
import { type Gomoku, otherColor, sideOf } from '../../../src/core/gomoku/gomoku.js';
import { LINES, needsExactlyFive, pointOf, rowLength } from '../../../src/core/gomoku/points.js';
import { forcedWin } from '../../../src/core/gomoku/prover/index.js';
import { type Cell, cellOf, range } from '../../../src/core/grid.js';
import { finish } from '../../../src/core/search.js';

const emptyCells = (game: Gomoku): Cell[] =>
  range(game.columns * game.rows)
    .map((index) => cellOf(game, index))
    .filter((cell) => !game.field[pointOf(cell)]);

function fives(game: Gomoku, color = game.turn): Cell[] {
  const side = sideOf(color);
  const most = needsExactlyFive(game.settings.rules, side) ? 5 : Infinity;
  return emptyCells(game).filter((cell) =>
    LINES.some((step) => {
      const length = rowLength(game.field, pointOf(cell), step, side);
      return length >= 5 && length <= most;
    }),
  );
}

/** Whether the move is legal and wins, if `wins` is right about what each reply leaves. */
function beatsEveryReply(game: Gomoku, move: Cell, wins: () => boolean): boolean {
  if (!game.place(move)) return false;
  const isBeaten = (reply: Cell): boolean => {
    if (!game.place(reply)) return true;
    const isWon = !game.result && wins();
    game.undo();
    return isWon;
  };
  // After a four, any reply but a five or a block loses at once.
  const blocks = fives(game, otherColor(game.turn));
  const replies = blocks.length ? [...fives(game), ...blocks] : emptyCells(game);
  const isWon = game.result ? game.winner !== null : replies.every(isBeaten);
  game.undo();
  return isWon;
}

/** Whether the side to move wins within `plies`, by trying every move of both sides. */
export function winsWithin(game: Gomoku, plies: number): boolean {
  if (fives(game).length) return true;
  if (plies < 3) return false;
  return emptyCells(game).some((move) =>
    beatsEveryReply(game, move, () => winsWithin(game, plies - 2)),
  );
}

/**
 * Whether `line` begins a win against every legal defence, all the way to a five. The prover only
 * suggests the attacker's moves, and a suggestion counts once it has beaten every reply.
 */
export function holdsAgainstAll(game: Gomoku, line: Cell[]): boolean {
  if (fives(game).length) return true;
  const followsWithFours = ([four, , ...rest]: Cell[]): boolean => {
    if (fives(game).length) return true;
    if (!four || !game.place(four)) return false;
    const isFour = fives(game, otherColor(game.turn)).length > 0;
    game.undo();
    return isFour && beatsEveryReply(game, four, () => followsWithFours(rest));
  };
  // Most replies are beside the point, and lose to what beat the one before.
  let latest = line.slice(2);
  return beatsEveryReply(game, line[0], () => {
    if (followsWithFours(latest)) return true;
    const win = finish(forcedWin(game));
    if (!win) return false;
    latest = win;
    return holdsAgainstAll(game, win);
  });
}
