import { GameError } from '../../errors.js';
import type { OpenedGame } from '../../saves/library-state.js';
import { finish, type Search } from '../../search.js';
import { fingerprint, settingsFingerprint } from '../../session/fingerprint.js';
import { freshProgress } from '../../session/record.js';
import { type Options, reader, type Report, tidy } from '../../settings.js';
import {
  type AuthorsGame,
  authorsGame,
  blankGame,
  gameNumbered,
  type GameRequest,
  lineOptionsOf,
} from '../author-game.js';
import type { Carried, FileReference } from '../carried.js';
import { wording } from '../errors.js';
import { encodingLabel } from '../formats/encoding.js';
import {
  type GameFile,
  readGames,
  readingGames,
  setAsideWarning,
  type UnreadGame,
  unreadGamesOf,
} from '../formats/index.js';
import { beginsAlike, type GameSource, openGame, type SourcedGame } from '../game-source.js';
import type { Gomoku } from '../gomoku.js';
import { goalParser } from '../problems/goal.js';
import { ProblemSet } from '../problems/problem-set.js';
import { gomokuSeries } from '../settings.js';
import type { TreeNode } from '../tree/index.js';
import { type AuthorsFile, AuthorsFileLoader } from './authors-file.js';
import type { BoardHost } from './host.js';

/** A longer file is not stored with its game, as all of it would be written at each move. */
const LONGEST_STORED = 100_000;
/** The file on the board, and those of the games that the reader can go back to. */
const MOST_OPENED = 3;

/** Where a game is from. */
export interface Origin {
  source?: GameSource;
  isAuthors?: boolean;
  /** The node that a diagram opens at. */
  opensAt?: TreeNode;
}

/** What the attributes alone give. Stored games and links are matched with it. */
interface Start extends Partial<AuthorsGame> {
  game: Gomoku;
  attributes: Options;
  file?: GameFile;
  problems?: ProblemSet;
}

/** The author's file and those that were opened: the games in them, and the file of a game. */
export class BoardFiles {
  readonly #host: BoardHost;
  readonly #loader: AuthorsFileLoader;
  readonly #opened = new Map<string, GameFile>();
  readonly #origins = new WeakMap<Gomoku, Origin>();
  #requested?: Options;
  #start?: Start;

  constructor(host: BoardHost, onSettled: (error?: Error) => void) {
    const { fetchFile, runReading } = host;
    const prepare = (file: GameFile): Search<void> => this.#prepare(file);
    this.#host = host;
    this.#loader = new AuthorsFileLoader({ fetchFile, runReading, prepare, onSettled });
  }

  /** The same object until the author changes the set-up. */
  get attributes(): Record<string, string | undefined> {
    return this.#host.library.author.attributes;
  }

  get isNamed(): boolean {
    return Boolean(this.attributes.position ?? this.attributes.src);
  }

  /** The author's, for any file that is not UTF-8. */
  get encoding(): string | undefined {
    return reader(this.attributes, () => {})('encoding', encodingLabel);
  }

  /** The games of the author's file that could not be read: all, or the one that `game` names. */
  get unreadGames(): UnreadGame[] {
    const { file } = this.authors;
    const only = Number(this.attributes.game);
    return file ? unreadGamesOf(file).filter(({ number }) => !only || number === only) : [];
  }

  /** Asks for the file first, if the attributes now name another. */
  get authors(): AuthorsFile {
    const { attributes } = this;
    if (attributes !== this.#requested) {
      const { position, src } = attributes;
      this.#requested = attributes;
      this.#loader.request({
        position,
        src,
        encoding: this.encoding,
        size: blankGame(this.#request()),
      });
    }
    return this.#loader.current;
  }

  /** A broken `position` leaves a board to play on; a broken `src` may be right at the next try. */
  get isAwaited(): boolean {
    const { state } = this.authors;
    return state === 'broken'
      ? !this.attributes.position
      : state === 'loading' || state === 'failed';
  }

  /** The game that the author's set-up starts from. Nothing while its file is awaited. */
  get firstGame(): Gomoku | undefined {
    return this.isAwaited ? undefined : this.#startOf(this.authors.file).game;
  }

  get isDailySeries(): boolean {
    return gomokuSeries.parse(tidy(this.attributes.series ?? '')) === 'daily';
  }

  /** The author's file, read as problems. Of a daily series, only the selected day's. Nothing if none can be posed. */
  get problems(): ProblemSet | undefined {
    const { file } = this.authors;
    if (!file) return undefined;
    const start = this.#startOf(file);
    start.problems ??= finish(ProblemSet.of(file, this.#request()));
    const { author, state } = this.#host.library;
    const day = this.isDailySeries && state.selected.day;
    const set = day ? start.problems.onDay(day, author.since) : start.problems;
    return set.count ? set : undefined;
  }

  /** A fingerprint of the position that the file starts a game from. Comments are no part of it. */
  get version(): string | undefined {
    if (this.authors.state === 'none') return '';
    const game = this.firstGame;
    return game && settingsFingerprint({ ...game.settings, moves: `${game.history}` });
  }

  /** Tells the author what is wrong with the file, or with how it is to be read. */
  reportMistakes(report: Report): void {
    const read = reader(this.attributes, report);
    read('encoding', encodingLabel);
    read('goal', goalParser);
    const errors = this.unreadGames.map(setAsideWarning);
    if (this.#loader.isEncodingAssumed) errors.push(new GameError(wording('encodingAssumed')));
    for (const error of errors) report(error.message, error);
  }

  retry(): void {
    this.#loader.retry();
  }

  /** Depends only on what is stored with a game, so that it is the same after a reload. */
  originOf(game: Gomoku, reference?: FileReference): Origin {
    if (!this.#origins.has(game)) this.#origins.set(game, this.#findOrigin(game, reference));
    return this.#origins.get(game)!;
  }

  /** Reads a file that the reader or a script opens. Its game is at the end of its main line. */
  *reading(text: string): Search<OpenedGame<Gomoku, Carried>> {
    const read = yield* readingGames(text, blankGame(this.#readersRequest));
    const id = `${fingerprint(text.slice(0, LONGEST_STORED))} ${text.length}`;
    const number = read.games.indexOf(gameNumbered(read, Number(this.attributes.game))) + 1;
    this.#remember(id, read);
    yield;
    const file = { id, number, text: text.length > LONGEST_STORED ? undefined : text };
    const opened = { progress: freshProgress(this.gameOf(file)!), carried: { file } };
    yield;
    return opened;
  }

  /** A new game from a file that has been read. Nothing after a reload, if it was too large to store. */
  gameOf(reference: FileReference): Gomoku | undefined {
    if (reference.id) return this.#openedGame(reference)?.game;
    const { options, seed } = this.#readersRequest;
    return this.#authorsGame({ ...options, game: reference.number }, seed).game;
  }

  /** Bad values are not reported here, but once, when a game is dealt. */
  #request(options: Options = this.attributes, seed = ''): GameRequest {
    return { options, seed, isDiagram: this.#host.isOn('readonly'), report: () => {} };
  }

  /** With the reader's picks, such as the opponent. */
  get #readersRequest(): GameRequest {
    const { library, session } = this.#host;
    return this.#request({ ...this.attributes, ...library.state.picks }, session.game.seed);
  }

  #authorsGame(options: Options, seed = '', file = this.authors.file!): AuthorsGame {
    const request = this.#request(options, seed);
    return authorsGame(request, file, blankGame(request));
  }

  #startOf(file?: GameFile): Start {
    const { attributes } = this;
    if (this.#start?.attributes !== attributes || this.#start.file !== file) {
      const made = file
        ? this.#authorsGame(attributes, '', file)
        : { game: blankGame(this.#request()) };
      this.#start = { ...made, attributes, file };
    }
    return this.#start;
  }

  /** Pauses between the passes through a long file, so that no task is long. */
  *#prepare(file: GameFile): Search<void> {
    yield;
    const start = this.#startOf(file);
    yield;
    if (this.#host.isOn('problem')) start.problems = yield* ProblemSet.of(file, this.#request());
    yield;
  }

  #findOrigin(game: Gomoku, reference?: FileReference): Origin {
    if (reference?.id) return { source: this.#openedGame(reference)?.source };
    const { file } = this.authors;
    if (!file) return {};
    const options = { ...this.attributes, game: reference?.number ?? this.attributes.game };
    const usual = reference?.number ? this.#authorsGame(options) : this.#startOf(file);
    if (beginsAlike(usual.game, game)) return { ...usual, isAuthors: true };
    // Where a game starts depends on whether the computer plays, which the reader may have changed.
    const opponent = this.attributes.opponent ? '' : 'white';
    const other = this.#authorsGame({ ...options, opponent });
    if (beginsAlike(other.game, game)) return { ...other, isAuthors: true };
    return reference ? { ...usual, isAuthors: true } : {};
  }

  #openedGame({ id, text, number }: FileReference): SourcedGame | undefined {
    const request = this.#readersRequest;
    const blank = blankGame(request);
    const file = this.#opened.get(id!) ?? (text ? readGames(text, blank) : undefined);
    if (!file) return undefined;
    this.#remember(id!, file);
    const tree = gameNumbered(file, number);
    return openGame({ file, tree, options: lineOptionsOf(request, blank) });
  }

  #remember(id: string, file: GameFile): void {
    this.#opened.delete(id);
    this.#opened.set(id, file);
    for (const old of [...this.#opened.keys()].slice(0, -MOST_OPENED)) this.#opened.delete(old);
  }
}
