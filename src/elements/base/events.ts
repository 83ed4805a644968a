export type {
  GameMoveDetail,
  GameOverDetail,
  GameStartDetail,
  Status,
} from '../../core/session/events.js';

export type { Stats } from '../../core/session/achievements.js';

export interface GameErrorDetail {
  /** In English. */
  message: string;
}
