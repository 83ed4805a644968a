import { GameError } from '../../core/errors.js';
import {
  type AuthorsGame,
  authorsGame,
  blankGame,
  type GameRequest,
  lineOptionsOf,
  readPlace,
} from '../../core/gomoku/author-game.js';
import { type GameFile, readingGames } from '../../core/gomoku/formats/index.js';
import {
  beginsAlike,
  type GameSource,
  openGame,
  type SourcedGame,
} from '../../core/gomoku/game-source.js';
import type { Gomoku } from '../../core/gomoku/gomoku.js';
import { ProblemSet } from '../../core/gomoku/problems/problem-set.js';
import type { TreeNode } from '../../core/gomoku/tree/index.js';
import { finish, type Search } from '../../core/search.js';
import { settingsFingerprint } from '../../core/session/fingerprint.js';
import type { Options } from '../../core/settings.js';
import { runReading } from './read-file.js';
import { type AuthorsFile, SourceController } from './source-controller.js';

export interface FileOptions {
  /** The author's set-up: the same object until one of them changes. */
  attributes(): Record<string, string | undefined>;
  isDiagram(): boolean;
  posesProblems(): boolean;
  /** The author's file was loading, and has come or has failed to. */
  onSettled(error?: Error): void;
}

/** What is known of a game as it is made. */
export interface Provenance {
  source?: GameSource;
  /** Whether that is of the author's file, and not of one that was opened. */
  isAuthors?: boolean;
  opensAt?: TreeNode;
  /** It is the empty board that stands in for a file that is not there. */
  isPlaceholder?: boolean;
  /** What the reader is yet to be told of the file. */
  fault?: { key: 'badFile' | 'unreadGames'; error: Error };
}

/** The game that the attributes alone give, which tells what a stored game or a link is for. */
interface Reference extends Partial<AuthorsGame> {
  game: Gomoku;
  attributes: Options;
  file?: GameFile;
  problems?: ProblemSet;
}

/** A request's bad values are reported once, when its game is made. */
const quiet = (request: GameRequest): GameRequest => ({ ...request, report: () => {} });

/** Makes games from the author's file or one that was opened, and knows the file of each game. */
export class FileController {
  readonly #options: FileOptions;
  readonly #source: SourceController;
  readonly #provenances = new WeakMap<Gomoku, Provenance>();
  #followed?: Options;
  #reference?: Reference;
  /** As of the last game that was dealt. */
  #request!: GameRequest;
  /** The last game that the reader or a script opened. */
  #opened?: SourcedGame;

  constructor(options: FileOptions) {
    this.#options = options;
    this.#source = new SourceController({
      prepare: (file) => this.#prepare(file),
      onSettled: options.onSettled,
    });
  }

  get state(): AuthorsFile['state'] {
    return this.#source.current.state;
  }

  /** The game that the author's set-up starts from. Nothing while its file is not there. */
  get authorsGame(): Gomoku | undefined {
    return this.#isAwaited ? undefined : this.#currentReference().game;
  }

  /** The author's file, read as problems. */
  get problems(): ProblemSet | undefined {
    this.follow();
    const from = this.#source.current;
    if (from.state !== 'ready') return undefined;
    const reference = this.#currentReference();
    reference.problems ??= finish(ProblemSet.of(from.file, this.#quietRequest));
    return reference.problems;
  }

  /** A fingerprint of the position that the file starts a game from. Comments are no part of it. */
  get version(): string | undefined {
    this.follow();
    if (this.state === 'none') return '';
    const game = this.authorsGame;
    return game && settingsFingerprint({ ...game.settings, moves: `${game.history}` });
  }

  /** Asks for the file that the attributes name, if it is another. */
  follow(): void {
    const attributes = this.#options.attributes();
    if (attributes === this.#followed) return;
    this.#followed = attributes;
    const { position, src } = attributes;
    this.#source.follow({ position, src, size: blankGame(this.#quietRequest) });
  }

  retry(): void {
    this.#source.retry();
  }

  /** A game that was stored, or given another level, is matched with a file by how it begins. */
  provenanceOf(game: Gomoku): Provenance {
    if (!this.#provenances.has(game)) {
      const opened = this.#opened?.game.seed === game.seed ? this.#opened : undefined;
      const authors = this.state === 'ready' ? this.#currentReference() : undefined;
      const match = [opened, authors].find((known) => known && beginsAlike(known.game, game));
      this.#provenances.set(game, { source: match?.source, isAuthors: match === authors });
    }
    return this.#provenances.get(game)!;
  }

  /** Why this game is only a stand-in for the author's file, if it is. */
  awaitedBy(game: Gomoku): 'loading' | 'failed' | undefined {
    if (!this.provenanceOf(game).isPlaceholder) return undefined;
    return this.state === 'loading' ? 'loading' : 'failed';
  }

  /** @param current the game that the new one is to replace */
  createGame(request: GameRequest, current: Gomoku): Gomoku {
    this.follow();
    const openedFile = this.#openedFileToKeep(request, current);
    const blank = blankGame(request);
    const from = this.#source.current;
    this.#request = request;
    if (openedFile) return this.#open(openedFile, Number(request.options.game));
    if (from.state === 'ready') return this.#fromAuthorsFile(request, from.file);
    if (!this.#isAwaited) readPlace(request);
    const fault = from.state === 'broken' ? this.#reported(from.fault) : undefined;
    this.#provenances.set(blank, { isPlaceholder: this.#isAwaited, fault });
    return blank;
  }

  /** The game of a file's text, at the end of its main line. A long text takes a while. */
  read(text: string): Gomoku | Promise<Gomoku> {
    // Nothing aborts it, so it never gives null.
    return runReading(text, this.#reading(text)) as Gomoku | Promise<Gomoku>;
  }

  /** Another game of the same file, counted from 1. */
  gameOf({ file }: GameSource, number: number): Gomoku {
    const from = this.#source.current;
    if (from.state !== 'ready' || from.file !== file) return this.#open(file, number);
    const options = { ...this.#request.options, game: number };
    return this.#fromAuthorsFile({ ...this.#request, options }, file);
  }

  /** A `position` that is no game leaves a board to play on; a `src` may be one at the next try. */
  get #isAwaited(): boolean {
    if (this.state === 'broken') return !this.#options.attributes().position;
    return this.state === 'loading' || this.state === 'failed';
  }

  get #quietRequest(): GameRequest {
    const options = this.#options.attributes();
    return { options, seed: '', isDiagram: this.#options.isDiagram(), report: () => {} };
  }

  #currentReference(): Reference {
    const from = this.#source.current;
    return this.#referenceTo(from.state === 'ready' ? from.file : undefined);
  }

  #referenceTo(file?: GameFile): Reference {
    const request = this.#quietRequest;
    if (this.#reference?.attributes !== request.options || this.#reference.file !== file) {
      const blank = blankGame(request);
      const made = file && authorsGame(request, file, blank);
      this.#reference = { game: blank, ...made, attributes: request.options, file };
    }
    return this.#reference;
  }

  /** The pauses keep each pass through a long file out of the task that first shows it. */
  *#prepare(file: GameFile): Search<void> {
    yield;
    const request = this.#quietRequest;
    const reference = this.#referenceTo(file);
    yield;
    if (this.#options.posesProblems()) reference.problems = yield* ProblemSet.of(file, request);
    yield;
  }

  *#reading(text: string): Search<Gomoku> {
    const { options } = this.#request;
    const file = yield* readingGames(text, blankGame(quiet(this.#request)));
    yield;
    const game = this.#open(file, Number(options.game));
    yield;
    return game;
  }

  /** A change of `game` alone picks from the file on show, even if that was opened. */
  #openedFileToKeep({ options }: GameRequest, current: Gomoku): GameFile | undefined {
    const file = this.#opened?.source.file;
    if (!file || this.provenanceOf(current).source?.file !== file) return undefined;
    const differs = (name: string): boolean => options[name] !== this.#request.options[name];
    return differs('game') && !differs('position') && !differs('src') ? file : undefined;
  }

  #fromAuthorsFile(request: GameRequest, file: GameFile): Gomoku {
    const blank = blankGame(quiet(request));
    const { game, source, opensAt } = authorsGame(request, file, blank);
    this.#provenances.set(game, { source, isAuthors: true, opensAt, fault: unreadGames(file) });
    return game;
  }

  #open(file: GameFile, number: number): Gomoku {
    const request = quiet(this.#request);
    const options = lineOptionsOf(request, blankGame(request));
    const chosen = { file, tree: file.games[number - 1] ?? file.games[0], options };
    const { game, source } = openGame(chosen);
    this.#opened = { game, source };
    this.#provenances.set(game, { source, fault: unreadGames(file) });
    return game;
  }

  #reported(error: Error): Provenance['fault'] {
    const { options, report } = this.#request;
    const attribute = options.position ? 'position' : 'src';
    const value = `${options[attribute]}`.slice(0, 80);
    const mistake = new GameError('invalidSource', { attribute, value, cause: error.message });
    report(mistake.message, mistake);
    return { key: 'badFile', error };
  }
}

const unreadGames = ({ unread }: GameFile): Provenance['fault'] =>
  unread && { key: 'unreadGames', error: unread };
