import type { ReactiveControllerHost } from 'lit';
import { type Gomoku, otherColor, type Refusal } from '../../core/gomoku/gomoku.js';
import { isSameCell } from '../../core/gomoku/tree/index.js';
import { type Cell, indexOf } from '../../core/grid.js';
import type { Session } from '../../core/session/session.js';
import type { PlaceController } from './place-controller.js';

const NUDGE_MILLISECONDS = 700;

/** The last point that was refused. */
export interface Refused {
  point: Cell;
  /** Absent where the point is not at fault, as on the computer's turn. */
  reason?: Exclude<Refusal, 'over' | 'outside'>;
  /** Whether its ring still shows. */
  isFresh: boolean;
}

export interface PlayOptions {
  session: Session<Gomoku>;
  place: PlaceController;
  /** False on a diagram, and until the author's file is there. */
  takesMoves(): boolean;
  /** Whether the reader may try moves on a diagram. */
  mayExplore(): boolean;
  /** How many moves of the game's history are not the reader's to take back. */
  fixedMoves(): number;
  onRefuse(refused: Refused): void;
}

/** What a person's choice of a point does: a move of the game, a move that is tried, or a refusal. */
export class PlayController {
  refused?: Refused;
  readonly #host: ReactiveControllerHost;
  readonly #options: PlayOptions;
  #timer = 0;

  constructor(host: ReactiveControllerHost, options: PlayOptions) {
    this.#host = host;
    this.#options = options;
  }

  get isOpenToMoves(): boolean {
    return !this.#options.session.game.result && this.#options.takesMoves();
  }

  get isPersonsTurn(): boolean {
    const { turn, settings } = this.#options.session.game;
    return this.isOpenToMoves && turn !== settings.opponent;
  }

  get isComputersTurn(): boolean {
    return this.isOpenToMoves && !this.isPersonsTurn;
  }

  /** Whether a stone can be put on the position on show. */
  get takesStone(): boolean {
    const { place, mayExplore } = this.#options;
    return place.isOpen ? mayExplore() && !place.shown.result : this.isPersonsTurn;
  }

  /** The computer's opening move is not the player's to take back. */
  get canUndo(): boolean {
    const { session, fixedMoves } = this.#options;
    return !session.isReadOnly && session.game.history.length - fixedMoves() >= this.#movesToUndo;
  }

  /** Whether a choice of this point would put a new stone there, and so must not be a slip. */
  wouldPlace(point: Cell): boolean {
    const { stones, forbidden, choices } = this.#options.place.shown;
    const isThere = (other: Cell): boolean => isSameCell(other, point);
    return this.takesStone && ![...stones, ...forbidden, ...choices].some(isThere);
  }

  /** A point that was picked on the board, which in a replay may be one of the file's moves. */
  choose(point: Cell): void {
    const { place, mayExplore } = this.#options;
    this.refused = undefined;
    if (place.isOpen && (place.pick(point) || !mayExplore())) return;
    if (this.takesStone) this.play(point);
    else this.#refuse(point);
  }

  play(point: Cell): boolean {
    const { session, place, mayExplore } = this.#options;
    if (!this.isPersonsTurn && !mayExplore()) return false;
    const game = mayExplore() ? place.gameAt(place.cursor.node) : session.game;
    const refusal = game.refusal(point);
    if (refusal === 'outside' || refusal === 'over') return false;
    if (refusal) return this.#refuse(point, refusal);
    if (!mayExplore()) return session.play(indexOf(game, point.x, point.y));
    const stone = { ...point, color: place.shown.turn };
    this.refused = undefined;
    place.move((cursor) => cursor.tryLine([stone]));
    return true;
  }

  undo(): boolean {
    const { session, place } = this.#options;
    if (!session.isReadOnly) return this.canUndo && session.undo(this.#movesToUndo);
    const { isTrying } = place.cursor;
    if (isTrying) place.seek(place.at - 1);
    return isTrying;
  }

  /** Back to a person's turn. */
  get #movesToUndo(): number {
    const { turn, settings } = this.#options.session.game;
    return otherColor(turn) === settings.opponent ? 2 : 1;
  }

  #refuse(point: Cell, reason?: Refused['reason']): false {
    const refused = { point, reason, isFresh: true };
    this.refused = refused;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      refused.isFresh = false;
      this.#host.requestUpdate();
    }, NUDGE_MILLISECONDS);
    this.#options.session.refuse();
    this.#options.onRefuse(refused);
    return false;
  }
}
