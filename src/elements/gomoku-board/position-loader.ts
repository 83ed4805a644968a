import { GameError } from '../../core/errors.js';
import {
  mainLine,
  type MoveNode,
  playLine,
  readGameFile,
} from '../../core/gomoku/formats/index.js';
import { type Color, Gomoku } from '../../core/gomoku/gomoku.js';
import { nameOf } from '../../core/gomoku/points.js';
import { settingsFingerprint } from '../../core/session/fingerprint.js';
import { readRecord, tagOfRecord } from '../../core/session/record.js';
import { type Options, reader, type Report, wholeNumber } from '../../core/settings.js';

export interface PositionRequest {
  options: Options;
  seed: string;
  /** That of `position`, or of the file at `src` once it has come. */
  text?: string;
  isDiagram: boolean;
  /** Who opens under casual rules, unless the author says. */
  opener?: Color;
  report: Report;
}

/** Makes games from an empty board, a position, a file or a variation, and knows their files. */
export class PositionLoader {
  /** The move that the author wants on show. */
  showMove?: number;
  /** Why the author's position could not be used for the last game. */
  fault?: Error;
  /** The game that the attributes give without a file. */
  #blank = new Gomoku();
  #version?: { options: Options; text: string; value: string };
  readonly #trees = new WeakMap<Gomoku, MoveNode | undefined>();

  /** The comments and variations of the file that a game came from. */
  treeOf(game: Gomoku): MoveNode | undefined {
    return this.#trees.get(game);
  }

  /** A fingerprint of the position that a file starts a game from. Its comments are no part of it. */
  versionOf(options: Options, text: string, isDiagram: boolean): string {
    if (this.#version?.options !== options || this.#version.text !== text) {
      const request = { options, text, isDiagram, seed: '', report: () => {} };
      const { settings, history } = new PositionLoader().createGame(request);
      this.#version = {
        options,
        text,
        value: settingsFingerprint({ ...settings, moves: `${history}` }),
      };
    }
    return this.#version.value;
  }

  createGame(request: PositionRequest): Gomoku {
    const { options, text, report } = request;
    this.#blank = blankGame(request);
    this.showMove = reader(options, report)('show-move', wholeNumber(0, 9999));
    this.fault = undefined;
    if (text === undefined) return this.#blank;
    try {
      // The author's rules beat the file's.
      const overrides = options.rules ? { rules: this.#blank.settings.rules } : {};
      const game = tagOfRecord(text)
        ? readRecord(Gomoku, text).game
        : this.readFile(text, overrides);
      return request.isDiagram ? game : this.#goOnFrom(game);
    } catch (error) {
      this.fault = error as Error;
      const attribute = options.position ? 'position' : 'src';
      const value = `${options[attribute]}`.slice(0, 80);
      const mistake = new GameError('invalidSource', {
        attribute,
        value,
        cause: this.fault.message,
      });
      report(mistake.message, mistake);
      return this.#blank;
    }
  }

  /** Plays a file to the end of its main line. What it does not say is as the attributes do. */
  readFile(text: string, overrides?: Options): Gomoku {
    const { settings, seed } = this.#blank;
    const { options, root } = readGameFile(text, this.#blank);
    const game = playLine({ ...settings, ...options, ...overrides }, mainLine(root), seed);
    this.#trees.set(game, root);
    return game;
  }

  /** Goes on from a move of a game into a variation, as far as the rules allow. */
  enterVariation(from: Gomoku, moves: number, variation: MoveNode): Gomoku {
    const game = new Gomoku(from.settings, from.seed);
    for (const move of from.history.slice(0, moves)) game.play(move);
    for (const { move } of [variation, ...mainLine(variation)]) {
      if (!game.place(move!)) break;
    }
    this.#trees.set(game, this.#trees.get(from));
    return game;
  }

  /** The file's moves become the opening, which is not play and cannot be taken back. */
  #goOnFrom(game: Gomoku): Gomoku {
    const { opponent, level } = this.#blank.settings;
    const setUp = game.stones.length - game.moves;
    if (game.result && !opponent && this.showMove === undefined) return game;
    // In a problem's file, the moves after the set-up are its solution.
    const count = this.showMove ?? (opponent && setUp ? 0 : Infinity);
    const opening = game.stones.slice(setUp, setUp + count).map((stone) => nameOf(game, stone));
    const settings = { ...game.settings, opponent, level, opening: opening.join(' ') };
    return new Gomoku(settings, this.#blank.seed);
  }
}

function blankGame({ options, seed, opener, report }: PositionRequest): Gomoku {
  const hasPosition = Boolean(options.position ?? options.src);
  const rules = options.rules ?? (hasPosition ? 'freestyle' : undefined);
  const game = new Gomoku({ ...options, rules }, seed, report);
  const takesTurnsToOpen = game.settings.rules === 'casual' && !options.first;
  return takesTurnsToOpen ? new Gomoku({ ...game.settings, first: opener }, seed) : game;
}
