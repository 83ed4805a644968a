import { freshProgress } from '../../session/record.js';
import type { Gomoku } from '../gomoku.js';
import { readInvite } from '../invite.js';
import { PlayMode } from './play.js';

/** A game that a friend has sent by link. The reader takes one turn, and sends it back. */
export class LinkMode extends PlayMode {
  /** What the address held as the board entered the page. */
  #invite?: string | null;
  /** The author's game that the link was last checked against. */
  #checkedFor?: Gomoku;
  #movesReceived = 0;

  get stage(): 'received' | 'answered' | 'sent' {
    const { game } = this;
    if (game.seatToAct === game.seatAt(this.#movesReceived)) return 'received';
    return this.carried.isSent ? 'sent' : 'answered';
  }

  override get hasStakes(): boolean {
    return !this.game.result || super.hasStakes;
  }

  override offers(control: string): boolean {
    return control !== 'opponent' && control !== 'level' && super.offers(control);
  }

  /** Opens the link's game once the author's is known, and again if the author sets up another. */
  receive(): void {
    const { library, isInPage, onLinkError } = this.host;
    if (this.#invite === undefined && isInPage()) this.#invite = this.host.readInvite();
    if (typeof this.#invite !== 'string') return;
    const { firstGame } = this.files;
    if (!firstGame || firstGame === this.#checkedFor) return;
    this.#checkedFor = firstGame;
    try {
      const game = readInvite(this.#invite, firstGame, this.host.mayPick);
      this.#movesReceived = game.history.length;
      library.receiveGuest(freshProgress(game));
    } catch (error) {
      onLinkError(error as Error);
    }
  }

  markSent(): void {
    if (this.stage === 'answered') this.host.library.carry({ ...this.carried, isSent: true });
    this.host.onChange();
  }

  protected override get isOpenToMoves(): boolean {
    return super.isOpenToMoves && this.stage === 'received';
  }

  protected override get fixedMoves(): number {
    return this.#movesReceived;
  }

  protected override beforeMove(): void {
    if (this.carried.isSent) this.host.library.carry({ ...this.carried, isSent: undefined });
  }
}
