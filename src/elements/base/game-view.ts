import { nothing, type TemplateResult } from 'lit';
import type { Result } from '../../core/game.js';
import type { Status } from '../../core/session/events.js';
import type { CommonKey } from '../../i18n/catalogs.js';
import type { Say } from '../../i18n/translate.js';
import type { Action } from '../templates/buttons.js';
import type { CellGrid } from '../templates/cell-grid.js';
import type { Control } from '../templates/control.js';
import type { Counter } from '../templates/counter.js';
import { type DayLine, dayLine } from '../templates/day-line.js';
import { type Dialog, dialog } from '../templates/dialog.js';
import { frame } from '../templates/frame.js';
import { html } from '../templates/html.js';
import { CLOSE, NEW_GAME, REPLAY, SHARE } from '../templates/icons.js';
import { menuScrim, type MenuState } from '../templates/menu.js';
import { notice } from '../templates/notice.js';
import {
  type CodeCopier,
  type PrizeCard,
  prizePanel,
  spokenPrize,
} from '../templates/prize-panel.js';
import { prompt, resultPrompt } from '../templates/prompt.js';
import { type Remark, remarks } from '../templates/remarks.js';
import { type Playback, replayBar } from '../templates/replay-bar.js';
import { type BoardListeners, stage } from '../templates/stage.js';
import { type StatsPanel, statsPanel } from '../templates/stats-panel.js';
import { toolbar } from '../templates/toolbar.js';
import type { ControlName } from './controls.js';

/** What one game shows at this moment. */
export interface GameView {
  /** What the game is called, unless its author gives a heading. */
  name: string;
  /** Added to the frame's, for the game's own styles. */
  classes?: string[];
  counters: Counter[];
  /** After the counters, in their row. */
  caption?: unknown;
  /** The game's own; restart, replay and share are added to them. */
  controls: Control<ControlName>[];
  /** The board's accessible name. */
  label: string;
  /** The two lines of the prompt. Once the game is over, `title` is text. */
  title?: unknown;
  detail: string;
  action?: Action;
  /** What the finished game reveals. It leads the result, and stays below a replay. */
  reward?: unknown;
  /** Shown in a notice, which hides the prompt and its action. */
  noticeAction?: Action;
  /** What a screen reader is told of the present state. */
  spoken?: string;
  remarks?: Remark[];
  grid?: CellGrid;
  /** Leaves out a toolbar or a strip that has nothing to show, as a diagram does. */
  isBare?: boolean;
  /** Over the board, beside the prompt, and below it. */
  overlay?: unknown;
  aside?: unknown;
  footer?: unknown;
  /** Whether a mouse that is dragged from anywhere on the board is the game's, not the page's. */
  takesMouse?: boolean;
  onMenuOpen?(): void;
  /** What a reader would write of a result that has no figure. Without it, the title. */
  sharedResult?: string;
  /** The address to share, where a link to the same deal would not show this game. */
  sharedUrl?(): string;
}

export interface GameReplay extends Playback {
  readonly isOpen: boolean;
  /** The position on the screen. */
  readonly shown: { result: Result | null };
  close(): void;
}

/** How a game is presented, whatever its position. */
export interface FrameLook {
  classes: string[];
  isFull: boolean;
  /** By the player: false once the solution has been shown. */
  isWon: boolean;
  /** Until it has been played, a game keeps to the space that its page has reserved. */
  isUntouched: boolean;
  /** The author's words. Either may be empty. */
  offer: { heading: string; intro: string };
  menu: MenuState;
  copier: CodeCopier;
  /** Sound and full screen. */
  controls: Control<ControlName>[];
}

/** What goes round any game at this moment. */
export interface FrameState {
  say: Say<CommonKey>;
  language: string;
  name: string;
  look: FrameLook;
  status: Status;
  replay: GameReplay;
  /** Those that are won and on show, the latest first. */
  prizes: PrizeCard[];
  /** Whether this game has beaten an earlier best result. */
  isNewBest: boolean;
  remarks: Remark[];
  /** Menu items besides the game's own. */
  controls: Control<ControlName>[];
  /** Set while it is open. */
  statsPanel?: StatsPanel;
  dialog?: Dialog;
  /** Set for today's daily game. */
  day?: DayLine;
  /** Whether a daily game has been won, or played to its end where it has no goal. */
  hasCompletedDay: boolean;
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
  playAgain(): void;
  share(title: string): void;
}

const resultLine = ({ title, detail }: GameView): string => `${title} ${detail}`;

const shareAction = (view: GameView, state: FrameState): Action => ({
  label: state.say('share'),
  run: () => state.share(view.sharedResult ?? `${view.title}`),
});

const remarksOf = (view: GameView, state: FrameState): Remark[] => [
  ...(view.remarks ?? []),
  ...state.remarks,
];

/** Buttons that come and go are first in the row, so that the others stay where they are. */
function controlsOf(view: GameView, state: FrameState): Control<ControlName>[] {
  const { say, replay } = state;
  const isHidden = state.status !== 'over' || !replay.end;
  const toggleReplay = replay.isOpen
    ? { label: say('close'), icon: CLOSE, run: () => replay.close() }
    : { label: say('replay'), icon: REPLAY, run: () => replay.play() };
  const controls: Control<ControlName>[] = [
    { kind: 'button', name: 'restart', label: say('restart'), icon: NEW_GAME, run: state.restart },
    // The result has a Share of its own, but gives its place to a replay.
    {
      kind: 'button',
      name: 'share',
      icon: SHARE,
      isHidden: isHidden || !replay.isOpen,
      ...shareAction(view, state),
    },
    { kind: 'button', name: 'replay', isHidden, ...toggleReplay },
    ...view.controls,
    ...state.controls,
    ...state.look.controls,
  ];
  return controls.filter(({ name }) => state.showsControl(name));
}

function spokenText(view: GameView, state: FrameState): string {
  const { replay, announcement } = state;
  if (state.look.copier.hasCopied) return state.say('codeCopied');
  const showsResult = state.status === 'over' && !replay.isOpen;
  return [
    replay.isOpen ? '' : announcement.text,
    showsResult ? resultLine(view) : view.spoken,
    showsResult && state.isNewBest ? state.say('newBest') : '',
    ...state.prizes.map(spokenPrize),
    showsResult ? state.day?.streak : '',
    ...state.remarks.map(({ text }) => text),
    announcement.padding,
  ].join(' ');
}

function promptOf(view: GameView, state: FrameState): TemplateResult {
  const { say, look, status, focusBoard } = state;
  const shared = {
    title: view.title,
    detail: view.detail,
    day: state.day && dayLine(state.day),
    remarks: remarksOf(view, state),
    prize: state.prizes.map((card) => prizePanel(card, { ...state, copier: look.copier })),
    focusBoard,
  };
  if (status !== 'over') {
    return prompt({
      ...shared,
      action: view.action,
      isBeforePlay: status === 'ready',
      intro: status === 'ready' ? look.offer.intro : '',
    });
  }
  const mayShare = state.replay.end > 0 && state.showsControl('share');
  return resultPrompt({
    ...shared,
    badge: state.isNewBest ? say('newBest') : undefined,
    isWin: look.isWon,
    leadsWithShare: state.hasCompletedDay,
    reward: view.reward,
    action: view.action ?? { label: say('again'), run: state.playAgain },
    share: mayShare ? shareAction(view, state) : undefined,
  });
}

function hasEmptyStrip(view: GameView, state: FrameState): boolean {
  if (state.notice) return false;
  if (state.replay.isOpen) return !state.replay.end;
  return !(view.title || view.detail || view.action || remarksOf(view, state).length);
}

/** Whether the strip holds more than a page that reserves space could have known of. */
function hasCrowdedStrip(view: GameView, state: FrameState): boolean {
  const { intro } = state.look.offer;
  const hasResult = state.status === 'over' || state.prizes.length;
  return (
    !state.replay.isOpen &&
    Boolean(intro || state.day || hasResult || remarksOf(view, state).length)
  );
}

function strip(view: GameView, state: FrameState): unknown {
  const { say, replay, notice: text } = state;
  if (view.isBare && hasEmptyStrip(view, state)) return nothing;
  return html`<div class="strip ${text ? 'noticed' : ''}">
    ${replay.isOpen ? replayBar(say, replay) : promptOf(view, state)}${view.aside}
    ${text ? notice({ say, text, action: view.noticeAction, close: state.closeNotice }) : nothing}
  </div>`;
}

function toolbarOf(view: GameView, state: FrameState): unknown {
  const { say, look, focusBoard } = state;
  const controls = controlsOf(view, state);
  const { caption, counters } = view;
  const isEmpty = !counters.length && !caption && controls.every(({ isHidden }) => isHidden);
  if (view.isBare && isEmpty) return nothing;
  return toolbar({ say, counters, caption, controls, menu: look.menu, focusBoard });
}

function stageOf(view: GameView, { look, showsGrid, listeners, focusBoard }: FrameState): unknown {
  const closeMenu = (): void => {
    look.menu.setOpen(false);
    focusBoard();
  };
  return stage({
    label: view.label,
    grid: showsGrid ? view.grid : undefined,
    overlay: [view.overlay, look.menu.isOpen ? menuScrim(closeMenu) : nothing],
    listeners,
  });
}

/** Puts a game's view into the frame that all games share. */
export function renderGame(view: GameView, state: FrameState): TemplateResult {
  const { say, look } = state;
  const heading = view.isBare ? '' : look.offer.heading;
  return frame({
    label: state.name,
    language: state.language,
    classes: [
      state.status,
      state.replay.shown.result ?? '',
      state.prizes.length ? 'prize' : '',
      look.isUntouched ? 'untouched' : '',
      look.isUntouched && (heading || hasCrowdedStrip(view, state)) ? 'crowded' : '',
      ...look.classes,
      ...(view.classes ?? []),
    ],
    isFull: look.isFull,
    heading,
    toolbar: toolbarOf(view, state),
    stage: stageOf(view, state),
    strip: strip(view, state),
    footer: [
      state.replay.isOpen
        ? [view.reward, remarks(remarksOf(view, state), state.focusBoard)]
        : nothing,
      state.statsPanel && statsPanel(say, state.statsPanel),
      view.footer,
      state.dialog && dialog(say, state.dialog),
    ],
    spoken: state.notice ?? spokenText(view, state),
    swatches: state.swatches,
    showsChildren: state.showsChildren,
  });
}
