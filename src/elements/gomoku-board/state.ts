// What the views of a board are made from.
import type { GameSource } from '../../core/gomoku/game-source.js';
import type { Color, Gomoku } from '../../core/gomoku/gomoku.js';
import type { Rounds } from '../../core/gomoku/rounds.js';
import type { Shown } from '../../core/gomoku/shown.js';
import type { Area } from '../../core/gomoku/tree/index.js';
import type { Cell } from '../../core/grid.js';
import type { Progress } from '../../core/session/record.js';
import type { Say } from '../../i18n/translate.js';
import type { PickSetting } from '../base/view-parts.js';
import type { Aim } from './aim.js';
import type { GomokuKey } from './catalog.js';
import type { Switches } from './display.js';
import type { InviteController } from './invite-controller.js';
import type { MatchPicks } from './match.js';
import type { BoardKind } from './mode.js';
import type { NotesView } from './notes.js';
import type { PlayController } from './play-controller.js';
import type { GomokuScene } from './scene.js';

export interface GomokuState {
  say: Say<GomokuKey>;
  progress: Progress<Gomoku>;
  /** The position on the screen, which in a replay is not that of the game in play. */
  shown: Shown;
  /** The part of the board that is on the screen. */
  area: Area;
  scene: GomokuScene;
  kind: BoardKind;
  rounds: Rounds;
  best?: number;
  switches: Switches;
  picks: MatchPicks;
  /** Set until the author's file is on the board. */
  awaited?: 'loading' | 'failed';
  /** The file that the game is from, if the reader may see it. */
  source?: GameSource;
  replay: { isOpen: boolean; end: number };
  /** Set on a diagram where moves may be tried. */
  exploring?: { isTrying: boolean };
  play: Pick<PlayController, 'isPersonsTurn' | 'canUndo' | 'refused'>;
  invite: Pick<InviteController, 'state' | 'maySend'>;
  /** Which of the controls that also show outside the toolbar are allowed. */
  offers: { opponent: boolean; invite: boolean; games: boolean };
  engine: { hinted?: Cell; isThinking: boolean };
  /** Both count from the corner of `area`. */
  aim: Aim;
  cursor: number;
  notes?: Omit<NotesView, 'say'>;
  /** Set while there are notes that wait for the reader, as the page holds no room for them. */
  unfoldNotes?(): void;
  /** The height that the page has reserved besides the board's, if it says. */
  reservedBars?: number;
}

export interface GomokuActions {
  pick: PickSetting;
  hint(): void;
  undo(): void;
  retry(): void;
  moveCursor(index: number): void;
  chooseFile(): void;
  /** From 1. */
  chooseGame(number: number): void;
  download(format: string): void;
  downloadPicture(): void;
  toggleReplay(): void;
  endTrial(): void;
  sendInvite(): void;
  openInvite(): void;
  showOwnGame(): void;
}

/** Against the computer, the sides go by who plays them. */
export function sideName({ say, progress }: GomokuState, color: Color): string {
  const { opponent } = progress.game.settings;
  if (!opponent) return say(color);
  return say(color === opponent ? 'computer' : 'you');
}
