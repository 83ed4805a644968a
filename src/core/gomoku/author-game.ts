// The game that an author's attributes ask for, from an empty board or from a file.
import type { Size } from '../grid.js';
import type { Search } from '../search.js';
import { readRecord, tagOfRecord } from '../session/record.js';
import { type Options, reader, type Report, wholeNumber } from '../settings.js';
import { type GameFile, readingGames } from './formats/index.js';
import { goOnFrom, openGame, type SourcedGame } from './game-source.js';
import { type Color, Gomoku, otherColor } from './gomoku.js';
import { movesSecond } from './settings.js';
import {
  endOf,
  type GameTree,
  type LineOptions,
  nodeAtMove,
  treeOfGame,
  type TreeNode,
} from './tree/index.js';

export interface GameRequest {
  /** By attribute name. */
  options: Options;
  seed: string;
  isDiagram: boolean;
  /** Who opens under casual rules, unless the author says. */
  opener?: Color;
  report: Report;
}

export interface AuthorsGame extends SourcedGame {
  /** The node that a diagram opens at. */
  opensAt: TreeNode;
}

/** The game that the attributes give without their file. */
export function blankGame({ options, seed, opener, report }: GameRequest): Gomoku {
  const hasPosition = Boolean(options.position ?? options.src);
  const rules = options.rules ?? (hasPosition ? 'freestyle' : undefined);
  const game = new Gomoku({ ...options, rules }, seed, report);
  const isOpenerFixed = options.first || movesSecond(options.opponent);
  const takesTurnsToOpen = game.settings.rules === 'casual' && !isOpenerFixed;
  return takesTurnsToOpen ? new Gomoku({ ...game.settings, first: opener }, seed) : game;
}

/** The attributes give the settings that a file leaves out. */
export function lineOptionsOf({ options }: GameRequest, blank: Gomoku): LineOptions {
  const { settings, seed } = blank;
  return { defaults: settings, seed, first: options.first ? settings.first : undefined };
}

/** For the author's own file, where `rules` overrides the file's rules. */
export function authorsLineOptions(request: GameRequest, blank: Gomoku): LineOptions {
  const rules = request.options.rules ? blank.settings.rules : undefined;
  return { ...lineOptionsOf(request, blank), rules };
}

/** Which game and which move the author asks for. Bad values are reported, even without a file. */
export function readPlace(
  { options, report }: GameRequest,
  games = 9999,
): { number?: number; showMove?: number } {
  const read = reader(options, report);
  return {
    number: read('game', wholeNumber(1, games)),
    showMove: read('show-move', wholeNumber(0, 9999)),
  };
}

/** From 1. Without a number, or beyond the last, the first game that could be read. */
export const gameNumbered = ({ games }: GameFile, number = 0): GameTree =>
  games[number - 1] ?? games.find(({ unread }) => !unread);

export function authorsGame(request: GameRequest, file: GameFile, blank: Gomoku): AuthorsGame {
  const { number, showMove } = readPlace(request, file.games.length);
  const tree = gameNumbered(file, number);
  const end = endOf(tree.root);
  const opensAt = showMove === undefined ? end : nodeAtMove(tree, showMove);
  const chosen = { file, tree, options: authorsLineOptions(request, blank) };
  const whole = openGame(chosen, end);
  const { opponent } = blank.settings;
  const isFinished = whole.game.result && !opponent && showMove === undefined;
  if (request.isDiagram || isFinished) return { ...whole, opensAt };
  // In a problem's file, the moves after the set-up are its solution.
  const hasSetUp = whole.game.stones.length > whole.game.moves;
  const start = opponent && hasSetUp && showMove === undefined ? whole.source.start : opensAt;
  const { game, source } = start === end ? whole : openGame(chosen, start);
  const computer = movesSecond(request.options.opponent) ? otherColor(game.turn) : opponent;
  return { game: goOnFrom(game, computer), source, opensAt };
}

/** Reads the text of `position` or `src`, which may be a record. `size` is for a file that names none. */
export function* readingPosition(text: string, size: Size): Search<GameFile> {
  if (!tagOfRecord(text)) return yield* readingGames(text, size);
  return { games: [treeOfGame(readRecord(Gomoku, text).game)] };
}
