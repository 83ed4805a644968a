import {
  mainLine,
  type MoveNode,
  playLine,
  readGameFile,
} from '../../core/gomoku/formats/index.js';
import { Gomoku } from '../../core/gomoku/gomoku.js';
import { nameOf } from '../../core/gomoku/points.js';
import { newSession, readRecord, tagOfRecord } from '../../core/record.js';
import { type Options, reader, type Report, wholeNumber } from '../../core/settings.js';
import type { Kit } from '../shared/kit.js';
import { isOn } from '../shared/switches.js';
import { fetchText } from './fetch-text.js';

/** Where a game comes from: an empty board, `position`, `src`, an opened file or a variation. */
export class Origin {
  /** The empty board that stands in while `src` is on its way. */
  placeholder?: Gomoku;
  /** The comments and variations of the file that each game came from. */
  readonly trees = new WeakMap<Gomoku, MoveNode | undefined>();
  readonly #kit: Kit<Gomoku>;
  /** The game that the attributes give without a file. */
  #blank!: Gomoku;
  #showMove?: number;
  #url?: string;
  /** Undefined while it is on its way; null if it will not come. */
  #fetched?: string | null;
  #fault?: string;

  constructor(kit: Kit<Gomoku>) {
    this.#kit = kit;
  }

  get isDiagram(): boolean {
    return isOn(this.#kit, 'readonly');
  }

  createGame(options: Options, seed: string, report: Report): Gomoku {
    const { position, src } = options as Record<string, string | undefined>;
    const rules = options.rules ?? ((position ?? src) && 'freestyle');
    let blank = new Gomoku({ ...options, rules }, seed, report);
    if (blank.settings.rules === 'casual' && !options.first) {
      blank = new Gomoku({ ...blank.settings, first: this.#kit.memory.carried.opener }, seed);
    }
    this.#blank = blank;
    this.#showMove = reader(options, report)('show-move', wholeNumber(0, 9999));
    const text = position ?? this.#textAt(src);
    if (!text) return blank;
    try {
      // The author's rules beat the file's.
      const game = tagOfRecord(text)
        ? readRecord(Gomoku, text).game
        : this.parseFile(text, options.rules ? { rules: blank.settings.rules } : {});
      return this.isDiagram ? game : this.#goOnFrom(game);
    } catch (error) {
      this.#fault = (error as Error).message;
      report(
        `${position ? 'position' : 'src'}="${(position ?? src)!.slice(0, 80)}" is not valid: ${this.#fault}`,
      );
      return blank;
    }
  }

  /** Plays a file to the end of its main line. What it does not say is as the attributes do. */
  parseFile(text: string, overrides?: Options): Gomoku {
    const { settings, seed } = this.#blank;
    const { options, root } = readGameFile(text, this.#blank);
    const game = playLine({ ...settings, ...options, ...overrides }, mainLine(root), seed);
    this.trees.set(game, root);
    return game;
  }

  /** Shows what goes with a game that has just been put on the table. */
  onLaid(): void {
    const { table, replay, voice } = this.#kit;
    const fault = this.#fault;
    this.#fault = undefined;
    if (this.isDiagram) {
      if (table.status === 'playing') table.change('ready');
      replay.seek(this.#showMove ?? Infinity);
    }
    if (fault) voice.tell(() => voice.say('badFile', fault));
  }

  /** Goes on from the move on show into a variation, as far as the rules allow. */
  enter(variation: MoveNode): void {
    const { table, screen, replay } = this.#kit;
    const { settings, seed, history } = screen.shown;
    const game = new Gomoku(settings, seed);
    for (const move of history) game.play(move);
    [variation, ...mainLine(variation)].every(({ move }) => game.place(move!));
    this.trees.set(game, this.trees.get(table.game));
    table.lay(newSession(game));
    replay.seek(history.length + 1);
  }

  /** The file's moves become the opening, which is not play and cannot be taken back. */
  #goOnFrom(game: Gomoku): Gomoku {
    const { opponent, level } = this.#blank.settings;
    const setUp = game.stones.length - game.moves;
    if (game.result && !opponent && this.#showMove === undefined) return game;
    // In a problem's file, the moves after the set-up are its solution.
    const count = this.#showMove ?? (opponent && setUp ? 0 : Infinity);
    const opening = game.stones.slice(setUp, setUp + count).map((stone) => nameOf(game, stone));
    return new Gomoku(
      { ...game.settings, opponent, level, opening: opening.join(' ') },
      this.#blank.seed,
    );
  }

  #textAt(url?: string): string | null | undefined {
    if (url !== this.#url) {
      this.#url = url;
      this.#fetched = undefined;
      if (url) void this.#fetch(url);
    }
    this.placeholder = url && this.#fetched === undefined ? this.#blank : undefined;
    return this.#fetched;
  }

  async #fetch(url: string): Promise<void> {
    const { table, voice } = this.#kit;
    let error;
    const text = await fetchText(url).catch((reason: Error) => void (error = reason));
    if (url !== this.#url) return;
    // An empty file is read too, and refused as such.
    this.#fetched = error ? null : text || ' ';
    // A game that was loaded or restored meanwhile stays.
    if (table.game === this.placeholder) table.begin();
    if (error) voice.complain('badFile', error, 'src');
  }
}
