export type {
  GameMoveDetail,
  GameOverDetail,
  GameStartDetail,
  Status,
} from '../../core/session/events.js';

export interface GameErrorDetail {
  /** In English. */
  message: string;
}
