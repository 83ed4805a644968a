import type { Gomoku } from '../../core/gomoku/gomoku.js';
import { readInvite, suitsBoard, writeInvite } from '../../core/gomoku/invite.js';
import type { Carried } from '../../core/gomoku/profile.js';
import type { GameLibrary } from '../../core/saves/library.js';
import { freshProgress } from '../../core/session/record.js';
import type { Session } from '../../core/session/session.js';
import { readParameter, writeParameter } from '../browser/links.js';
import { placeOf } from '../browser/place.js';

const PARAMETER = 'invite';

export interface InviteOptions {
  session: Session<Gomoku>;
  library: GameLibrary<Gomoku, Carried>;
  /** The game that the author's set-up starts from, once it is known. */
  board(): Gomoku | undefined;
  onFault(error: Error): void;
}

/** Play by link: opens the game in the page's address beside the reader's own, and writes the reply. */
export class InviteController {
  readonly #host: Element;
  readonly #options: InviteOptions;
  /** What the address held as the element entered the page. */
  #text?: string | null;
  /** The board that it was last read for. */
  #board?: Gomoku;
  #game?: Gomoku;
  #movesReceived = 0;

  constructor(host: Element, options: InviteOptions) {
    this.#host = host;
    this.#options = options;
  }

  /** Where the reader is with the friend's game, if a link has brought one. */
  get state(): 'received' | 'answered' | 'left' | undefined {
    const { session, library } = this.#options;
    if (library.state.selected.kind !== 'guest') return this.#game && 'left';
    return session.game.history.length > this.#movesReceived ? 'answered' : 'received';
  }

  /** The moves that came with the link stand. */
  get fixedMoves(): number {
    return this.#options.library.state.selected.kind === 'guest' ? this.#movesReceived : 0;
  }

  /** Whether a friend's board would take the game. */
  get maySend(): boolean {
    const board = this.#options.board();
    return board !== undefined && suitsBoard(this.#options.session.game, board);
  }

  get link(): string {
    const text = writeInvite(this.#options.session.game);
    return writeParameter(location.href, placeOf(this.#host), PARAMETER, text);
  }

  /** Opens the link's game once the board is known, and again if the author sets up another. */
  follow(): void {
    if (this.#text === undefined && this.#host.isConnected) {
      const mayHaveOne = location.search.includes(PARAMETER);
      this.#text = mayHaveOne ? readParameter(location.href, placeOf(this.#host), PARAMETER) : null;
    }
    if (typeof this.#text !== 'string' || this.#options.session.isReadOnly) return;
    const board = this.#options.board();
    if (!board || board === this.#board) return;
    this.#board = board;
    this.#game = undefined;
    try {
      this.#game = readInvite(this.#text, board);
      this.#movesReceived = this.#game.history.length;
      this.#options.library.receiveGuest(freshProgress(this.#game));
    } catch (error) {
      this.#options.onFault(error as Error);
    }
  }

  open(): void {
    this.#options.library.showSharedGame();
  }
}
