import type { Result } from '../game.js';
import { type Cell, cellOf } from '../grid.js';
import { calendarDay, isDay } from '../saves/calendar.js';
import { finish } from '../search.js';
import { onOrOff, reader, throwError } from '../settings.js';
import {
  type Attributes,
  checkValue,
  type DailyExpectation,
  type Expectation,
  type Verifier,
} from '../verification/verifier.js';
import { authorsGame, blankGame, type GameRequest, readingPosition } from './author-game.js';
import { chooseAction } from './engine/turn.js';
import type { GameFile } from './formats/index.js';
import { Gomoku, playedStones } from './gomoku.js';
import { nameOf } from './points.js';
import { judgeMove } from './problems/judge.js';
import { type Problem, tryAt } from './problems/problem.js';
import { ProblemSet } from './problems/problem-set.js';
import { GOMOKU_SETTINGS, gomokuSeries } from './settings.js';
import { choiceOfMove } from './swap2.js';
import type { Verdict } from './tree/index.js';

/** Throws unless the stone that is about to be put on this board is the expected one. */
function checkStone(board: Gomoku, stone: Cell, expected: Cell | undefined): void {
  const name = `move ${board.moves + 1}`;
  checkValue(name, nameOf(board, stone), expected && nameOf(board, expected));
}

/** The computer's move depends only on the seed, the settings and the stones, so it is found again. */
function checkReplies(game: Gomoku): undefined {
  const board = new Gomoku(game.settings, game.seed);
  const nameOfMove = (move?: number): string | undefined =>
    move === undefined ? move : (choiceOfMove(move) ?? nameOf(game, cellOf(game, move)));
  for (const move of game.history) {
    if (board.seatToAct === game.settings.opponent) {
      const name = board.choices.length ? 'choice of colour' : `move ${board.moves + 1}`;
      checkValue(name, nameOfMove(move), nameOfMove(finish(chooseAction(board))));
    }
    board.play(move);
  }
}

/** Judges a try as the page does. A right line may end before its five. */
function checkTry(problem: Problem, game: Gomoku): Result | undefined {
  const board = tryAt(problem);
  let replies: Cell[] = [];
  let verdict: Verdict | undefined;
  for (const stone of playedStones(game)) {
    const isReaders = !verdict && !replies.length;
    if (!isReaders) checkStone(board, stone, replies.shift());
    board.place(stone);
    if (isReaders) ({ verdict, replies } = finish(judgeMove(problem, board)));
  }
  if (verdict === 'wrong') return 'loss';
  return verdict && !replies.length ? 'win' : undefined;
}

const isOn = (attributes: Attributes, name: string): boolean =>
  attributes[name] === '' || reader(attributes)(name, onOrOff(name)) === true;

function requestOf(attributes: Attributes): GameRequest {
  const opponent = attributes.opponent === '' ? 'computer' : attributes.opponent;
  const named = Object.entries({ ...attributes, opponent }).filter(([, value]) => value);
  return { options: Object.fromEntries(named), seed: '', isDiagram: false, report: throwError };
}

const expectTry = (problem: Problem): Expectation<Gomoku> => ({
  settings: unfinished(problem.game).settings,
  checkMoves: (game) => checkTry(problem, game),
});

function expectOnly(set: ProblemSet): Expectation<Gomoku> {
  if (set.unread.length) throw set.unread[0].error;
  if (set.count > 1) {
    throw TypeError('A record cannot show that a set was solved: expect one problem as position');
  }
  return expectTry(set.at(0));
}

function expectDailyProblem(
  file: GameFile,
  request: GameRequest,
  seed: string,
): DailyExpectation<Gomoku> {
  const since = reader(request.options)('since', calendarDay);
  const set = finish(ProblemSet.of(file, request));
  return { seed, onDay: (day) => expectOnly(set.onDay(day, since)) };
}

function expectProblem(file: GameFile, request: GameRequest): Expectation<Gomoku> {
  return expectOnly(finish(ProblemSet.of(file, request)));
}

function unfinished(start: Gomoku): Gomoku {
  if (start.result) throw TypeError('expected has a position whose game is already over');
  return start;
}

export const gomokuVerifier: Verifier<Gomoku> = {
  Rules: Gomoku,
  attributes: [
    ...Object.keys(GOMOKU_SETTINGS),
    ...['position', 'src', 'show-move', 'problem', 'series', 'goal', 'encoding', 'readonly'],
    ...['marks', 'view', 'explore', 'numbers', 'coordinates'],
  ],
  expect(attributes) {
    const { position, src } = attributes;
    if (isOn(attributes, 'readonly')) throw TypeError('expected is readonly, which takes no moves');
    if (src && !position)
      throw TypeError("verify fetches no src: give the file's text as position");
    const request = requestOf(attributes);
    const blank = blankGame(request);
    const file = position ? finish(readingPosition(position, blank)) : undefined;
    const isDaily = reader(attributes)('series', gomokuSeries) === 'daily';
    // A daily series has no seed but its day, which a server may name.
    const seed = isDaily && !isDay(attributes.seed ?? '') ? 'daily' : attributes.seed;
    if (isOn(attributes, 'problem')) {
      if (!file) throw TypeError('expected is a problem, which needs a position');
      return isDaily ? expectDailyProblem(file, request, seed!) : expectProblem(file, request);
    }
    const start = file ? unfinished(authorsGame(request, file, blank).game) : blank;
    return { settings: start.settings, seed, checkMoves: checkReplies };
  },
};
