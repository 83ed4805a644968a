import type { Cell } from '../../grid.js';
import type { Dealer, OpenedGame } from '../../saves/library-state.js';
import { type Change, changesPosition } from '../../session/events.js';
import { freshProgress, readRecord, tagOfRecord } from '../../session/record.js';
import type { Options } from '../../settings.js';
import { bestMoves, type RatedMove } from '../analysis/best-moves.js';
import type { Carried, FileReference } from '../carried.js';
import { fail } from '../errors.js';
import { unreadGamesOf } from '../formats/index.js';
import { beginsAlike, type GameSource } from '../game-source.js';
import { Gomoku } from '../gomoku.js';
import { watched } from '../problems/watched.js';
import { type Finding, forcedWin, reviewGame } from '../prover/index.js';
import { openingStones } from '../swap2.js';
import { type GameInfo, isSameCell } from '../tree/index.js';
import { Analysis } from './analysis.js';
import { Computer } from './computer.js';
import { DiagramMode } from './diagram.js';
import { BoardFiles } from './files.js';
import type { BoardHost } from './host.js';
import { LinkMode } from './link.js';
import type { BoardParts } from './mode.js';
import { PlayMode } from './play.js';
import { ProblemMode } from './problem.js';
import { Review } from './review.js';
import { TreeReplay } from './tree-replay.js';

/** What a script's call for the best moves may spend. */
const ANALYSIS_NODES = 500_000;

export type Mode = PlayMode | LinkMode | ProblemMode | DiagramMode;

/** Where a forced win was missed or allowed. */
export type ReviewFinding = Pick<Finding, 'move' | 'kind' | 'line'>;

/** A whole gomoku board without its DOM. It chooses the mode, and holds what the modes share. */
export class Board implements BoardParts {
  readonly host: BoardHost;
  readonly files: BoardFiles;
  readonly replay: TreeReplay;
  readonly computer: Computer;
  /** Set while one is on show. */
  review?: Review;
  readonly dealer: Dealer<Gomoku, Carried> = {
    deal: (options, seed, carried) => this.mode.deal(options, seed, carried),
    leave: (carried) => this.mode.leave(carried),
    leaveForPick: (carried) => this.mode.leave(carried),
    resume: (progress, carried, hasWon) => this.mode.resume(progress, carried, hasWon),
    isOneGame: () => this.mode.isOneGame,
    contentVersion: () => this.mode.version,
    contentAddress: () => {
      const { position, src = '' } = this.files.attributes;
      return position ? (this.mode.version ?? '') : this.host.absoluteUrl(src);
    },
  };

  readonly #play: PlayMode;
  readonly #link: LinkMode;
  readonly #problem: ProblemMode;
  readonly #diagram: DiagramMode;
  #lastAttributes?: Options;
  #analysis?: Analysis;

  constructor(host: BoardHost) {
    this.host = host;
    this.files = new BoardFiles(host, (error) => this.#onFileSettled(error));
    this.computer = new Computer(host);
    this.replay = new TreeReplay({
      game: () => host.session.game,
      file: () => this.source,
      onMove: () => {
        host.onReplayMove();
        void this.#analysis?.think();
      },
    });
    this.#play = new PlayMode(this);
    this.#link = new LinkMode(this);
    this.#problem = new ProblemMode(this);
    this.#diagram = new DiagramMode(this);
    host.session.subscribe((change) => this.#follow(change));
  }

  get mode(): Mode {
    const { isOn, library } = this.host;
    if (isOn('readonly')) return this.#diagram;
    if (isOn('problem') && this.files.isNamed) return this.#problem;
    return library.state.selected.kind === 'guest' ? this.#link : this.#play;
  }

  /** The file whose moves and comments are on show. */
  get source(): GameSource | undefined {
    return this.review?.source ?? this.mode.source;
  }

  /** The players and the event, also of a file that the reader may not see. */
  get info(): GameInfo | undefined {
    const { mode } = this;
    return (mode instanceof ProblemMode ? mode.problem : mode.origin.source)?.tree.info;
  }

  get pointsToShow(): Cell[] {
    return [this.mode, this.review, this.analysis].flatMap((part) => part?.pointsToShow ?? []);
  }

  /** A diagram and a review have move numbers and coordinates, unless they are turned off. */
  get isAnnotated(): boolean {
    return this.mode === this.#diagram || this.review?.source !== undefined;
  }

  get showsCoordinates(): boolean {
    return this.isAnnotated || this.mode === this.#problem || this.analysis !== undefined;
  }

  /** Whether the author's set-up is for two people, who could agree on a win. */
  get isForTwoPeople(): boolean {
    return this.#takesLinks && !this.host.library.author.settings.opponent;
  }

  get canReview(): boolean {
    return (
      this.replay.end > 0 && (this.mode === this.#diagram || this.host.session.status === 'over')
    );
  }

  /** On a diagram, after a game, or in the replay of a game that no computer has a part in. */
  get canAnalyse(): boolean {
    const { mode, replay, host } = this;
    if (mode.hasStakes || mode.awaited) return false;
    return (
      this.canReview ||
      (replay.isOpen && (!mode.allowsMoves || !host.session.game.settings.opponent))
    );
  }

  /** Set while one is on show, which is only while the replay is open. */
  get analysis(): Analysis | undefined {
    return this.replay.isOpen && this.canAnalyse ? this.#analysis : undefined;
  }

  /** Runs `setUp`, which brings the library up to date with the attributes, and what follows from it. */
  followAttributes(setUp: () => void): void {
    const { attributes } = this.files;
    const last = this.#lastAttributes ?? attributes;
    const { file } = this.host.library.state.carried;
    const differs = (name: string): boolean => attributes[name] !== last[name];
    this.#lastAttributes = attributes;
    setUp();
    // A change of `game` picks from the file on show, even if that was opened.
    if (file?.id && differs('game') && !differs('position') && !differs('src')) {
      this.#openGameOf({ ...file, number: Number(attributes.game ?? 1) });
    }
    if (this.#takesLinks) this.#link.receive();
  }

  /** Whether a control makes sense here. The author's file has a size and rules of its own. */
  offers(control: string): boolean {
    const changesBoard = control === 'size' || control === 'rules';
    return !(changesBoard && this.files.isNamed) && this.mode.offers(control);
  }

  /** Whether picking this point would put a new stone there, so that a finger must confirm it. */
  wouldPlace(point: Cell): boolean {
    const { stones, forbidden, choices } = this.replay.shown;
    const isThere = (other: Cell): boolean => isSameCell(other, point);
    return this.mode.takesStone && ![...stones, ...forbidden, ...choices].some(isThere);
  }

  /** The reader has picked a point. */
  choose(point: Cell): void {
    if (!this.analysis?.pick(point)) this.mode.choose(point);
  }

  /** Reads a record or a file, or throws. A long text takes a while. */
  read(text: string): OpenedGame<Gomoku, Carried> | Promise<OpenedGame<Gomoku, Carried>> {
    if (this.mode === this.#problem) fail('posesProblems');
    if (tagOfRecord(text)) return this.#readRecord(text);
    return this.host.runReading(text, this.files.reading(text));
  }

  /** Another game of the file on show, from 1. */
  chooseGame(number: number): void {
    this.#openGameOf({ ...this.host.library.state.carried.file, number });
  }

  forcedWin(): Promise<Cell[] | null> {
    const { session, searches } = this.host;
    const { node } = this.replay;
    const search = forcedWin(node ? this.replay.gameAt(node) : session.game);
    return searches.run(watched(search, () => this.replay.node === node));
  }

  async bestMoves(): Promise<RatedMove[] | null> {
    if (this.mode.hasStakes) return [];
    const { session, searches } = this.host;
    const { node } = this.replay;
    const search = bestMoves(node ? this.replay.gameAt(node) : session.game, ANALYSIS_NODES);
    const appraisal = await searches.run(watched(search, () => this.replay.node === node));
    return appraisal && appraisal.moves;
  }

  openAnalysis(): void {
    if (!this.canAnalyse) return;
    const opening = openingStones(this.mode.gameToReview.history);
    const analysis: Analysis = new Analysis(this, opening, () => this.analysis === analysis);
    this.#analysis = analysis;
    this.replay.seek(this.replay.at);
    void analysis.think();
    this.host.onChange();
  }

  /** Only under `explore` does the reader stay in a line that it has shown. */
  closeAnalysis(): void {
    this.#analysis = undefined;
    if (this.replay.isOpen && !this.mode.takesPointer)
      this.replay.move((cursor) => cursor.endTrial());
    this.host.onChange();
  }

  /** The board is back in a page, after its removal had ended all searches. */
  onReturn(): void {
    this.mode.onReturn();
    void this.analysis?.think();
  }

  /** A game that is still going on is reviewed without being shown. */
  async startReview(): Promise<ReviewFinding[] | null> {
    const { session, searches } = this.host;
    this.closeReview();
    if (this.canReview) this.review = new Review(this, this.mode.gameToReview);
    const findings = await (this.review?.run() ?? searches.run(reviewGame(session.game)));
    return (
      findings &&
      findings.map(({ move, kind, line }) => ({
        move,
        kind,
        line: line.map((cell) => ({ ...cell })),
      }))
    );
  }

  closeReview(): void {
    this.review?.close();
    this.review = undefined;
    this.host.onChange();
  }

  get #takesLinks(): boolean {
    return this.mode === this.#play || this.mode === this.#link;
  }

  /** A record of the game on the board keeps that game's file. */
  #readRecord(text: string): OpenedGame<Gomoku, Carried> {
    const { session, library } = this.host;
    const progress = readRecord(Gomoku, text);
    const { game } = progress;
    const isSameGame = game.seed === session.game.seed && beginsAlike(session.game, game);
    return { progress, carried: { file: isSameGame ? library.state.carried.file : undefined } };
  }

  #openGameOf(file: FileReference): void {
    const game = this.files.gameOf(file);
    if (game) this.host.library.open(freshProgress(game), { carried: { file } });
  }

  #follow(change: Change): void {
    if (!changesPosition(change)) return;
    this.#analysis = undefined;
    this.closeReview();
    this.replay.close();
    if (change.type === 'replace') {
      this.mode.onNewGame();
      this.#notifyOfFaults();
    }
    this.mode.think();
  }

  #notifyOfFaults(): void {
    const { mode, files, host } = this;
    const { authors } = files;
    const opened = host.library.state.carried.file?.id && mode.origin.source?.file;
    const unread = opened ? unreadGamesOf(opened) : files.unreadGames;
    const numbers = unread.map(({ number }) => number).join(', ');
    const { carried, isCounted } = host.library.state;
    const isTooLarge = carried.file?.id !== undefined && !carried.file.text && mode.origin.source;
    if (isCounted) return;
    if (numbers) host.notify('unreadGames', unread[0].error, numbers);
    else if (isTooLarge && mode.allowsMoves && host.isPersisted()) host.notify('tooLargeToKeep');
    else if (authors.state === 'broken' && mode.isEmpty) host.notify('badFile', authors.fault);
  }

  #onFileSettled(error?: Error): void {
    // A game that a script has loaded meanwhile stays.
    if (!error && this.mode.isEmpty) this.host.library.setUp();
    this.host.onFileSettled(error);
  }
}
