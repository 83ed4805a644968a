import type { Board } from '../../../core/gomoku/modes/board.js';
import type { Shown } from '../../../core/gomoku/shown.js';
import type { Area } from '../../../core/gomoku/tree/index.js';
import type { Say } from '../../../i18n/translate.js';
import type { GameView } from '../../base/game-view.js';
import type { PickSetting } from '../../base/view-parts.js';
import type { Aim } from '../aim.js';
import type { GomokuKey } from '../catalog.js';
import type { Switches } from '../display.js';
import type { EncodingChoice } from '../encoding-choice.js';
import type { Refused } from '../refusal-controller.js';
import type { GomokuScene } from '../scene.js';
import type { NotesView } from './notes.js';

/** What the views of a board are made from. */
export interface GomokuState {
  say: Say<GomokuKey>;
  board: Board;
  /** The position on the screen, which in a replay is not that of the game in play. */
  shown: Shown;
  /** The part of the board that is on the screen. */
  area: Area;
  scene: GomokuScene;
  switches: Switches;
  refused?: Refused;
  /** Both count from the corner of `area`. */
  aim: Aim;
  cursor: number;
  notes?: Omit<NotesView, 'say'>;
  /** Set while notes are hidden because the page has reserved no room for them. */
  unfoldNotes?(): void;
  encodingChoice?: EncodingChoice;
  /** The height that the page has reserved besides the board's, if it says. */
  reservedBars?: number;
  showsControl(name: 'opponent' | 'invite' | 'open'): boolean;
  actions: GomokuActions;
}

/** What needs the page. All else is asked of the board or its mode. */
export interface GomokuActions {
  pick: PickSetting;
  retry(): void;
  moveCursor(index: number): void;
  focusBoard(): void;
  chooseFile(): void;
  download(format: string): void;
  downloadPicture(): void;
  /** Resolves to whether the link was passed on. */
  sendInvite(): Promise<boolean>;
  inviteUrl(): string;
  playReplay(): void;
  notify(key: 'noSolution'): void;
}

/** The part of a view that each mode gives. */
export type ModeView = Pick<
  GameView,
  | 'counters'
  | 'controls'
  | 'title'
  | 'detail'
  | 'action'
  | 'noticeAction'
  | 'remarks'
  | 'isBare'
  | 'aside'
  | 'sharedResult'
  | 'sharedUrl'
>;
