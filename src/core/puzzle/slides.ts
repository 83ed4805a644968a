import type { Session } from '../session/session.js';
import type { Puzzle } from './puzzle.js';

/** A player's slides. One slide can push a run of tiles: it is several moves, and one undo. */
export class Slides {
  readonly #session: Session<Puzzle>;
  /** The indexes in the history of the moves that continue a slide. */
  readonly #continuations = new Set<number>();

  constructor(session: Session<Puzzle>) {
    this.#session = session;
    session.subscribe(({ type }) => {
      if (type === 'replace') this.#continuations.clear();
    });
  }

  /** Returns false if the tile cannot move. */
  slide(tile: number): boolean {
    const { game } = this.#session;
    const run = game.run(tile);
    for (const next of run) {
      if (next !== run[0]) this.#continuations.add(game.moves);
      // A listener may have started another game.
      if (!this.#session.play(next) || this.#session.game !== game) break;
    }
    return run.length > 0;
  }

  undo(): boolean {
    const { moves, result } = this.#session.game;
    if (result) return false;
    let count = 1;
    while (this.#continuations.delete(moves - count)) count++;
    return this.#session.undo(count);
  }
}
