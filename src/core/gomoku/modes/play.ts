import { GameError } from '../../errors.js';
import { type Cell, indexOf } from '../../grid.js';
import type { Search } from '../../search.js';
import type { Options } from '../../settings.js';
import type { Carried } from '../carried.js';
import { wording } from '../errors.js';
import type { SavedFile } from '../formats/index.js';
import { type GameSource, nodeOfGame, sourceOfGame } from '../game-source.js';
import { type Gomoku, playedStones } from '../gomoku.js';
import { suitsBoard } from '../invite.js';
import { closeRound, seated } from '../rounds.js';
import { saveSource } from '../save.js';
import { readGomokuSetup } from '../settings.js';
import { type Choice, moveOfChoice } from '../swap2.js';
import { endOf } from '../tree/index.js';
import { BoardMode } from './mode.js';

/** A game for two people or against the computer, from an empty board or from a file. */
export class PlayMode extends BoardMode {
  readonly allowsMoves = true;

  get isPersonsTurn(): boolean {
    return this.isOpenToMoves && this.game.seatToAct !== this.game.settings.opponent;
  }

  get takesStone(): boolean {
    return !this.replay.isOpen && this.isPersonsTurn && !this.game.choices.length;
  }

  /** The choices of Swap2 that are the reader's to make now. */
  override get choices(): Choice[] {
    return this.isPersonsTurn ? this.game.choices : [];
  }

  get takesPointer(): boolean {
    return !this.replay.isOpen && this.isOpenToMoves;
  }

  /** The computer's opening move cannot be taken back. */
  get canUndo(): boolean {
    return this.game.history.length - this.fixedMoves >= this.#movesToUndo;
  }

  /** Whether a friend's board would take this game from a link. */
  get canSend(): boolean {
    const { firstGame } = this.files;
    const { game } = this;
    // Swap2 has turns of several stones, and a link holds whole turns.
    const isMidTurn =
      game.history.length > 0 && game.seatAt(game.history.length - 1) === game.seatToAct;
    return firstGame !== undefined && suitsBoard(game, firstGame, this.host.mayPick) && !isMidTurn;
  }

  /** The menu's values. After a game's end they are those picked for the next. */
  get opponentPicks(): { opponent: string; level: number } {
    const { session, library } = this.host;
    const picks = session.status === 'over' ? library.state.picks : {};
    const { opponent = '', level } = { ...this.game.settings, ...picks };
    return { opponent, level: Number(level) };
  }

  /** The author's comments and later moves would tell how to beat the author's `opponent`. */
  override get source(): GameSource | undefined {
    const { source, isAuthors } = this.origin;
    return isAuthors && this.files.attributes.opponent ? undefined : source;
  }

  override get expectsComments(): boolean {
    return this.isOneGame && super.expectsComments;
  }

  /** A lost game leaves the prize to be won in the next, which may go the same way. */
  override get hasStakes(): boolean {
    const { hasPrize, session, library } = this.host;
    return hasPrize() && (!session.hasWon || library.earnings.ineligibility !== undefined);
  }

  get pointsToShow(): Cell[] {
    const { hinted } = this.computer;
    return [...playedStones(this.game), ...(hinted ? [hinted] : [])];
  }

  get gameToReview(): Gomoku {
    return this.game;
  }

  /** A review of a lost game from the author's position would tell how the prize is won. */
  offers(control: string): boolean {
    return control !== 'review' || !this.files.isNamed || !this.host.guardsPrize();
  }

  play(point: Cell): boolean {
    if (!this.isPersonsTurn || this.choices.length) return false;
    if (!this.checkPoint(this.game, point)) return false;
    this.beforeMove();
    return this.host.session.play(indexOf(this.game, point.x, point.y));
  }

  override takeChoice(choice: Choice): boolean {
    if (!this.choices.includes(choice)) return false;
    this.beforeMove();
    return this.host.session.play(moveOfChoice(choice), { isChoice: true });
  }

  undo(): boolean {
    if (!this.canUndo) return false;
    this.beforeMove();
    return this.host.session.undo(this.#movesToUndo);
  }

  async hint(): Promise<Cell | null> {
    return this.isPersonsTurn && !this.choices.length ? this.computer.hint() : null;
  }

  toRecord(): string {
    return this.host.session.toRecord();
  }

  toFile(format: string): Search<SavedFile> {
    const source = this.source ?? sourceOfGame(this.game);
    return saveSource(source, nodeOfGame(source, this.game), format, { game: this.game });
  }

  override deal(options: Options, seed: string, carried: Carried): Gomoku {
    if (this.host.isOn('problem') && !this.files.isNamed) {
      this.host.warn(new GameError(wording('noProblem')));
    }
    const { opponent } = readGomokuSetup(options, () => {}).settings;
    // Opening is an advantage, which a lost round must not buy where there is a prize.
    const opener = opponent && this.host.hasPrize() ? undefined : seated(carried, opponent).opener;
    return super.deal(options, seed, carried, opener);
  }

  leave(carried: Carried): Carried {
    return closeRound(carried, this.game);
  }

  /** Where the rules could not follow a file, a five among its stones is not the file's result. */
  onNewGame(): void {
    const { result, moves } = this.game;
    if (result && !moves && this.source?.start.move) this.replay.goTo(endOf(this.source.tree.root));
  }

  override think(): void {
    const { session, isInPage, isNearScreen } = this.host;
    if (!this.isOpenToMoves || this.isPersonsTurn || this.computer.isThinking) return;
    // A game far down the page does not begin by itself.
    if (!isInPage() || (session.status === 'ready' && !isNearScreen())) return;
    void this.#reply();
  }

  protected get isOpenToMoves(): boolean {
    return !this.game.result && !this.awaited;
  }

  /** How many moves of the game's history the reader cannot take back. */
  protected get fixedMoves(): number {
    return 0;
  }

  /** Notes that the round is being played, by whom, and from which file. */
  protected beforeMove(): void {
    const { carried } = this;
    const rounds = { ...seated(carried, this.game.settings.opponent), unplayed: undefined };
    const file = carried.file ?? (this.origin.isAuthors ? {} : undefined);
    const isNoted = !carried.unplayed && rounds.computer === carried.computer;
    if (!isNoted || file !== carried.file) this.host.library.carry({ ...rounds, file });
  }

  async #reply(): Promise<void> {
    const move = await this.computer.chooseAction();
    if (typeof move !== 'number') return;
    this.beforeMove();
    this.host.session.play(move, { isComputers: true, isChoice: this.game.choices.length > 0 });
  }

  /** Back to before a person's last move. More than there are, if there is none. */
  get #movesToUndo(): number {
    const { game } = this;
    const last = game.history.findLastIndex((_, at) => game.seatAt(at) !== game.settings.opponent);
    return game.history.length - last;
  }
}
