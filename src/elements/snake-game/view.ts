import { html, nothing } from 'lit';
import { cellOf } from '../../core/grid.js';
import type { Status } from '../../core/session/events.js';
import type { Progress } from '../../core/session/record.js';
import type { Snake } from '../../core/snake/snake.js';
import type { Say } from '../../i18n/translate.js';
import type { GameView } from '../base/game-view.js';
import { type PickSetting, timeCounter } from '../base/view-parts.js';
import { withCurrent } from '../templates/control.js';
import { timeText } from '../templates/counter.js';
import { PAUSE, PLAY } from '../templates/icons.js';
import type { SnakeKey } from './catalog.js';
import { surroundings } from './narration.js';
import { pad } from './pad.js';

export const MENU_SPEEDS = [
  { value: 5, key: 'slow' },
  { value: 8, key: 'normal' },
  { value: 12, key: 'fast' },
] as const;

/** What the pause button would do. */
const NEXT_STEP: Record<Status, SnakeKey> = {
  ready: 'start',
  playing: 'pause',
  paused: 'continue',
  over: 'start',
};

export interface SnakeState {
  say: Say<SnakeKey>;
  status: Status;
  progress: Progress<Snake>;
  /** The game on the screen, which in a replay is not the game that was played. */
  shown: Snake;
  best?: number;
  /** What is left of the count-in. */
  beatsLeft: number;
  hasTouch: boolean;
}

export interface SnakeActions {
  pick: PickSetting;
  /** Starts, pauses or continues. */
  toggle(): void;
  pause(): void;
  pressPad(direction: number): void;
}

function controlsOf(state: SnakeState, actions: SnakeActions): GameView['controls'] {
  const { say, status } = state;
  const { speed } = state.progress.game.settings;
  const speeds = MENU_SPEEDS.map(({ value, key }) => ({ value, label: say(key) }));
  return [
    {
      kind: 'button',
      name: 'pause',
      label: say(NEXT_STEP[status]),
      icon: status === 'playing' ? PAUSE : PLAY,
      isHidden: status === 'over',
      run: actions.toggle,
    },
    {
      kind: 'list',
      name: 'speed',
      label: say('speed'),
      options: withCurrent(speeds, speed),
      value: speed,
      choose: (value) => actions.pick('speed', value),
    },
  ];
}

function coverText({ say, status, beatsLeft }: SnakeState): unknown {
  if (status === 'playing') return beatsLeft || nothing;
  return status === 'over' ? nothing : say(NEXT_STEP[status]);
}

/** Places the text over a paused game in the half of the board without the snake's head. */
function coverPlace({ status, shown }: SnakeState): string {
  if (status === 'ready') return 'middle';
  return cellOf(shown, shown.trail.at(-1)!).y < shown.rows / 2 ? 'low' : 'high';
}

function wordsOf(state: SnakeState): Pick<GameView, 'label' | 'title' | 'detail' | 'spoken'> {
  const { say, status } = state;
  const { game, elapsed } = state.progress;
  const label = say(game.speed ? 'snakeHelp' : 'stepHelp');
  const score = `${say('score')} ${game.score}`;
  if (status === 'over') {
    const title = say(game.result === 'win' ? 'won' : 'gameOver');
    return { label, title, detail: `${score} · ${timeText(elapsed)}` };
  }
  const title = status === 'paused' ? say('paused') : '';
  const spoken = game.speed ? title : `${surroundings(say, game)} ${score}`;
  return { label, title, detail: state.hasTouch ? say('swipeHelp') : label, spoken };
}

export function viewOf(state: SnakeState, actions: SnakeActions): GameView {
  const { say, status, shown } = state;
  const { target, edges } = shown.settings;
  const score = target ? `${shown.score}/${target}` : shown.score;
  return {
    name: say('snake-game'),
    classes: [edges],
    onMenuOpen: actions.pause,
    counters: [
      { name: 'score', label: say('score'), value: html`<span class="score">${score}</span>` },
      timeCounter(say, state.progress.elapsed),
      { name: 'best', label: say('best'), value: state.best ?? 0 },
    ],
    controls: controlsOf(state, actions),
    ...wordsOf(state),
    overlay: html`<div class="cover ${coverPlace(state)}" aria-hidden="true">
      <span class="ring"></span>
      <b part="cover">${coverText(state)}</b>
    </div>`,
    aside: status === 'over' ? nothing : pad(say, actions.pressPad),
  };
}
