// The computer's next action, which under Swap2 may be an opening stone or a choice of colour.
import { type Cell, cellOf, indexOf, range } from '../../grid.js';
import { createRandom, type Random, shuffle } from '../../random.js';
import type { Search } from '../../search.js';
import { Gomoku } from '../gomoku.js';
import { type Choice, moveOfChoice } from '../swap2.js';
import { chanceFor } from './chance.js';
import { chooseMove } from './opponent.js';

/** How many last stones of an opening are rated, and how deeply. */
const CANDIDATES = 16;
const CANDIDATE_NODES = 8000;
const CHOICE_NODES = 100_000;
/** Nearer to even than this, the second player adds two stones and leaves the choice. */
const LEVEL_MARGIN = 0.03;

const distance = (one: Cell, other: Cell): number =>
  Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y));

function freeCells(game: Gomoku, random: Random, isWanted: (cell: Cell) => boolean): Cell[] {
  const cells = range(game.columns * game.rows).map((index) => cellOf(game, index));
  const free = cells.filter((cell) => !game.refusal(cell));
  const wanted = free.filter(isWanted);
  return shuffle(wanted.length ? wanted : free, random);
}

/** Of some points near the others, the one that leaves the two colours' chances the most even. */
function* levellingStone(game: Gomoku, random: Random): Search<Cell> {
  const isNear = (cell: Cell): boolean => game.stones.some((stone) => distance(stone, cell) <= 4);
  const trial = new Gomoku(game.settings, game.seed);
  for (const move of game.history) trial.play(move);
  let best = { cell: game.stones[0] as Cell, lead: Infinity };
  for (const cell of freeCells(game, random, isNear).slice(0, CANDIDATES)) {
    trial.place(cell);
    const lead = Math.abs((yield* chanceFor(trial, 'black', CANDIDATE_NODES)) - 0.5);
    trial.undo();
    if (lead < best.lead) best = { cell, lead };
  }
  return best.cell;
}

/** Black starts near an edge, where the first move is worth less, and white answers further in. */
function* openingStone(game: Gomoku): Search<Cell> {
  const { columns, rows, stones } = game;
  const random = createRandom(`${game.seed} opening ${stones.length}`);
  const fromEdge = ({ x, y }: Cell): number => Math.min(x, y, columns - 1 - x, rows - 1 - y);
  if (!stones.length) return freeCells(game, random, (cell) => [1, 2].includes(fromEdge(cell)))[0];
  if (game.turn === 'black') return yield* levellingStone(game, random);
  const last = stones.at(-1)!;
  const isAnswer = (cell: Cell): boolean => distance(cell, last) <= 2 && fromEdge(cell) >= 2;
  return freeCells(game, random, isAnswer)[0];
}

function* bestChoice(game: Gomoku): Search<Choice> {
  const lead = (yield* chanceFor(game, 'black', CHOICE_NODES)) - 0.5;
  if (Math.abs(lead) < LEVEL_MARGIN && game.choices.includes('add')) return 'add';
  return lead > 0 ? 'black' : 'white';
}

/** A stone for whoever is to place one. It depends only on the seed, the settings and the moves. */
export const chooseStone = (game: Gomoku): Search<Cell | undefined> =>
  game.isOpening ? openingStone(game) : chooseMove(game, game.settings.level);

/** The same as a move of the game's history, or the choice that is open. Nothing after the end. */
export function* chooseAction(game: Gomoku): Search<number | undefined> {
  if (game.choices.length) return moveOfChoice(yield* bestChoice(game));
  const cell = yield* chooseStone(game);
  return cell && indexOf(game, cell.x, cell.y);
}
