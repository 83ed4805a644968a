import { html, nothing, type TemplateResult } from 'lit';
import type { Result } from '../../core/game.js';
import type { Status } from '../../core/session/events.js';
import type { CommonKey } from '../../i18n/catalogs.js';
import type { Say } from '../../i18n/translate.js';
import type { CellGrid } from '../templates/cell-grid.js';
import type { Control } from '../templates/control.js';
import type { Counter } from '../templates/counter.js';
import { frame } from '../templates/frame.js';
import { CLOSE, REPLAY, RESTART, SHARE } from '../templates/icons.js';
import { notice } from '../templates/notice.js';
import { type Action, type Prize, prompt } from '../templates/prompt.js';
import { type Remark, remarks } from '../templates/remarks.js';
import { type Playback, replayBar } from '../templates/replay-bar.js';
import { type BoardListeners, stage } from '../templates/stage.js';
import { type StatsPanel, statsPanel } from '../templates/stats-panel.js';
import { toolbar } from '../templates/toolbar.js';
import type { ControlName } from './controls.js';

/** What one game shows at this moment. */
export interface GameView {
  /** Added to the frame's, for the game's own styles. */
  classes?: string[];
  counters: Counter[];
  /** The game's own; restart, replay and share are added to them. */
  controls: Control<ControlName>[];
  /** The board's accessible name. */
  label: string;
  /** The two lines of the prompt. Once the game is over, `title` is text. */
  title?: unknown;
  detail: string;
  action?: Action;
  /** What a screen reader is told of the present state. */
  spoken?: string;
  remarks?: Remark[];
  grid?: CellGrid;
  /** Over the board, beside the prompt, and below it. */
  overlay?: unknown;
  aside?: unknown;
  footer?: unknown;
}

/** What goes round any game at this moment. */
export interface FrameState {
  say: Say<CommonKey>;
  language: string;
  name: string;
  status: Status;
  /** Of the game on show, which may be a replay's. */
  result: Result | null;
  replay: Playback & { isOpen: boolean; close(): void };
  /** Set once it is won. */
  prize?: Prize;
  /** Whether this game has beaten an earlier best result. */
  isNewBest: boolean;
  remarks: Remark[];
  /** Menu items besides the game's own. */
  controls: Control<ControlName>[];
  /** Set while it is open. */
  statsPanel?: StatsPanel;
  notice?: string;
  announcement: { text: string; padding: string };
  /** A game that is far from view goes without its cells. */
  showsGrid: boolean;
  showsChildren: boolean;
  swatches: readonly string[];
  listeners: BoardListeners;
  showsControl(name: ControlName): boolean;
  focusBoard(): void;
  closeNotice(): void;
  restart(): void;
  share(result: string): void;
}

const resultLine = ({ title, detail }: GameView): string => `${title} ${detail}`;

function sharedControls(view: GameView, state: FrameState): Control<ControlName>[] {
  const { say, replay } = state;
  const isHidden = state.status !== 'over' || !replay.end;
  const toggleReplay = replay.isOpen
    ? { label: say('close'), icon: CLOSE, run: () => replay.close() }
    : { label: say('replay'), icon: REPLAY, run: () => replay.play() };
  const share = (): void => state.share(resultLine(view));
  return [
    { kind: 'button', name: 'replay', isHidden, ...toggleReplay },
    { kind: 'button', name: 'share', label: say('share'), icon: SHARE, isHidden, run: share },
    { kind: 'button', name: 'restart', label: say('restart'), icon: RESTART, run: state.restart },
  ];
}

function actionOf(view: GameView, state: FrameState): Action | undefined {
  // A prize has the prompt to itself, where the toolbar can start the next game.
  const offersAgain = state.status === 'over' && !(state.prize && state.showsControl('restart'));
  return offersAgain ? { label: state.say('again'), run: state.restart } : view.action;
}

function spokenText(view: GameView, state: FrameState): string {
  const { replay, announcement } = state;
  const showsResult = state.status === 'over' && !replay.isOpen;
  return [
    replay.isOpen ? '' : announcement.text,
    showsResult ? resultLine(view) : view.spoken,
    state.prize?.spoken,
    ...state.remarks.map(({ text }) => text),
    announcement.padding,
  ].join(' ');
}

function strip(view: GameView, state: FrameState): TemplateResult {
  const { say, replay, prize, focusBoard } = state;
  const { title, detail } = view;
  const main = replay.isOpen
    ? replayBar(say, replay)
    : prompt({ title, detail, action: actionOf(view, state), prize, focusBoard });
  const over = state.notice
    ? notice({ say, text: state.notice, close: state.closeNotice })
    : nothing;
  return html`${main}${view.aside}${over}`;
}

/** Puts a game's view into the frame that all games share. */
export function renderGame(view: GameView, state: FrameState): TemplateResult {
  const { say, focusBoard, listeners } = state;
  const controls = [...view.controls, ...state.controls, ...sharedControls(view, state)].filter(
    ({ name }) => state.showsControl(name),
  );
  const grid = state.showsGrid ? view.grid : undefined;
  return frame({
    label: state.name,
    language: state.language,
    classes: [
      state.status,
      state.result ?? '',
      state.prize ? 'prize' : '',
      ...(view.classes ?? []),
    ],
    toolbar: toolbar({ say, counters: view.counters, controls, focusBoard }),
    stage: stage({ label: view.label, grid, overlay: view.overlay, listeners }),
    strip: strip(view, state),
    footer: [
      remarks([...(view.remarks ?? []), ...state.remarks], focusBoard),
      state.statsPanel && statsPanel(say, state.statsPanel),
      view.footer,
    ],
    spoken: state.notice ?? spokenText(view, state),
    swatches: state.swatches,
    showsChildren: state.showsChildren,
  });
}
