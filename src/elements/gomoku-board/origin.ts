import {
  mainLine,
  type MoveNode,
  playLine,
  readGameFile,
} from '../../core/gomoku/formats/index.js';
import { Gomoku } from '../../core/gomoku/gomoku.js';
import { nameOf } from '../../core/gomoku/points.js';
import { readRecord, tagOfRecord } from '../../core/record.js';
import type { Options, Report } from '../../core/settings.js';
import { fetchText } from './fetch-text.js';

/** What the attributes ask for. */
export interface Start {
  options: Options;
  seed: string;
  showMove?: number;
  isDiagram: boolean;
}

/** Where a game comes from: an empty board, `position`, `src`, or a file that is opened. */
export class Origin {
  /** The empty board that stands in while `src` is on its way. */
  placeholder?: Gomoku;
  readonly #onFetched: (error?: Error) => void;
  readonly #trees = new WeakMap<Gomoku, MoveNode | undefined>();
  #fetched?: { url: string; isDone?: boolean; text?: string };
  #blank!: Gomoku;
  #fault?: string;

  constructor(onFetched: (error?: Error) => void) {
    this.#onFetched = onFetched;
  }

  /** @param opener who opens, if this is a casual round and the author has not said */
  create({ options, seed, showMove, isDiagram }: Start, opener: unknown, report: Report): Gomoku {
    const { position, src } = options as Record<string, string | undefined>;
    const rules = options.rules ?? ((position ?? src) && 'freestyle');
    let blank = new Gomoku({ ...options, rules }, seed, report);
    if (blank.settings.rules === 'casual') {
      blank = new Gomoku({ ...blank.settings, first: options.first ? blank.turn : opener }, seed);
    }
    this.#blank = blank;
    const text = position ?? this.#textAt(src);
    if (text === undefined) return blank;
    try {
      // The author's rules beat the file's.
      const game = this.load(text, options.rules ? { rules: blank.settings.rules } : {});
      return isDiagram ? game : this.#goOnFrom(game, showMove);
    } catch (error) {
      this.#fault = (error as Error).message;
      report(
        `${position ? 'position' : 'src'}="${(position ?? src)!.slice(0, 80)}" is not valid: ${this.#fault}`,
      );
      return blank;
    }
  }

  /** Plays a file to the end of its main line. What it does not say is as the attributes do. */
  load(text: string, overrides: Options = {}): Gomoku {
    if (tagOfRecord(text)) return readRecord(Gomoku, text).game;
    const { settings, seed } = this.#blank;
    const { options, root } = readGameFile(text, this.#blank);
    const game = playLine({ ...settings, ...options, ...overrides }, mainLine(root), seed);
    this.#trees.set(game, root);
    return game;
  }

  /** The comments and variations of the file that a game came from. */
  treeOf(game: Gomoku): MoveNode | undefined {
    return this.#trees.get(game);
  }

  /** Notes that a variation belongs to the same file as a game. */
  branch(game: Gomoku, variation: Gomoku): Gomoku {
    this.#trees.set(variation, this.treeOf(game));
    return variation;
  }

  /** What was wrong with the last `position` or `src`, once. */
  takeFault(): string | undefined {
    const fault = this.#fault;
    this.#fault = undefined;
    return fault;
  }

  /** The file's moves become the opening, which is not play and cannot be taken back. */
  #goOnFrom(game: Gomoku, showMove?: number): Gomoku {
    const { opponent, level } = this.#blank.settings;
    const setUp = game.stones.length - game.moves;
    if (game.result && !opponent && showMove === undefined) return game;
    // In a problem's file, the moves after the set-up are its solution.
    const given = game.stones.slice(setUp).slice(0, showMove ?? (opponent && setUp ? 0 : Infinity));
    const opening = given.map((stone) => nameOf(game, stone)).join(' ');
    return new Gomoku({ ...game.settings, opponent, level, opening }, this.#blank.seed);
  }

  #textAt(url?: string): string | undefined {
    if (url !== this.#fetched?.url) {
      const fetched = (this.#fetched = url ? { url } : undefined);
      const settle = (text?: string, error?: Error): void => {
        if (fetched !== this.#fetched) return;
        this.#fetched = { url: url!, isDone: true, text };
        this.#onFetched(error);
      };
      if (url) fetchText(url).then(settle, (error) => settle(undefined, error));
    }
    this.placeholder = url && !this.#fetched!.isDone ? this.#blank : undefined;
    return this.#fetched?.text;
  }
}
