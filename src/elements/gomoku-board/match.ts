import type { Gomoku } from '../../core/gomoku/gomoku.js';
import { closeRound, type Rounds } from '../../core/gomoku/rounds.js';
import type { GameManager } from '../../core/session/game-manager.js';
import type { Session } from '../../core/session/session.js';

/** The menu's values. After a game's end they are those for the next. */
export interface MatchPicks {
  opponent: string;
  level: number;
}

/** What goes on from one round to the next: the tally, who opens, and against whom. */
export class Match {
  readonly #session: Session<Gomoku>;
  readonly #manager: GameManager<Gomoku>;

  constructor(session: Session<Gomoku>, manager: GameManager<Gomoku>) {
    this.#session = session;
    this.#manager = manager;
    session.subscribe(({ type }) => {
      if (type !== 'move' || !this.rounds.unplayed) return;
      manager.matchState = { ...this.rounds, unplayed: undefined };
      manager.save();
    });
  }

  get rounds(): Rounds {
    return this.#manager.matchState;
  }

  get picks(): MatchPicks {
    const { game, status } = this.#session;
    const { opponent = '', level } = {
      ...game.settings,
      ...(status === 'over' && this.#manager.picks),
    };
    return { opponent, level: Number(level) };
  }

  /** The session's game is about to be left for another. */
  leaveRound(): void {
    this.#manager.matchState = closeRound(this.rounds, this.#session.game);
  }
}
