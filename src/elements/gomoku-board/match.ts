import type { Gomoku } from '../../core/gomoku/gomoku.js';
import { closeRound, type Rounds } from '../../core/gomoku/rounds.js';
import type { Carried } from '../../core/gomoku/profile.js';
import type { GameLibrary } from '../../core/saves/library.js';
import type { Session } from '../../core/session/session.js';

/** The menu's values. After a game's end they are those for the next. */
export interface MatchPicks {
  opponent: string;
  level: number;
}

/** What goes on from one round to the next: the tally, who opens, and against whom. */
export class Match {
  readonly #session: Session<Gomoku>;
  readonly #library: GameLibrary<Gomoku, Carried>;

  constructor(session: Session<Gomoku>, library: GameLibrary<Gomoku, Carried>) {
    this.#session = session;
    this.#library = library;
    session.subscribe(({ type }) => {
      if (type !== 'move' || !this.rounds.unplayed) return;
      library.carry({ ...this.rounds, unplayed: undefined });
    });
  }

  get rounds(): Rounds {
    return this.#library.state.carried;
  }

  get picks(): MatchPicks {
    const { game, status } = this.#session;
    const { opponent = '', level } = {
      ...game.settings,
      ...(status === 'over' && this.#library.state.picks),
    };
    return { opponent, level: Number(level) };
  }

  /** The session's game is about to be left for another. */
  leaveRound(): Carried {
    return closeRound(this.rounds, this.#session.game);
  }
}
