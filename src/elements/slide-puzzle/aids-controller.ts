import type { ReactiveControllerHost } from 'lit';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import type { Session } from '../../core/session/session.js';

const REFUSAL_MILLISECONDS = 350;
/** With this few tiles out of place, any board counts as nearly finished. */
const FEW_TILES = 3;

/** Visual aids. Unlike hints, they do not count as help. */
export class AidsController {
  /** The tile that was just tried, and cannot move. */
  refused?: number;
  /** Whether the finished picture covers the board. */
  isEnlarged = false;
  /** Whether the tiles that are out of place are marked. */
  isMarking = false;
  /** The tiles that look alike, or nothing if the picture's pixels cannot be read. */
  lookAlikes: ReadonlySet<number> | undefined = new Set();
  readonly #host: ReactiveControllerHost;
  readonly #session: Session<Puzzle>;
  #timer = 0;

  constructor(host: ReactiveControllerHost, session: Session<Puzzle>) {
    this.#host = host;
    this.#session = session;
    session.subscribe(({ type }) => {
      if (type === 'replace' || session.game.result) this.isMarking = false;
      if (['replace', 'move', 'undo', 'assist'].includes(type)) this.isEnlarged = false;
    });
  }

  /** How many tiles are out of place, once the picture may look whole to the player. */
  get remaining(): number | undefined {
    const { tiles, misplaced, moves, result, mode, gapHome } = this.#session.game;
    if (result || !moves) return undefined;
    const isFew = misplaced <= Math.max(FEW_TILES, tiles.length / 4);
    // Any number of tiles may look alike in a picture that could not be read.
    const mayLookWhole = !this.lookAlikes && (mode === 'swap' || tiles[gapHome] === 0);
    return isFew || mayLookWhole || this.isMarking ? misplaced : undefined;
  }

  refuse(tile: number | undefined): void {
    clearTimeout(this.#timer);
    this.refused = tile;
    if (tile !== undefined) {
      this.#timer = setTimeout(() => this.refuse(undefined), REFUSAL_MILLISECONDS);
    }
    this.#host.requestUpdate();
  }

  toggleEnlarged(): void {
    this.isEnlarged = !this.isEnlarged;
    this.#host.requestUpdate();
  }

  toggleMarking(): void {
    this.isMarking = !this.isMarking;
    this.#host.requestUpdate();
  }
}
