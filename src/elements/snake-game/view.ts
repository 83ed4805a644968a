import { nothing } from 'lit';
import { cellOf } from '../../core/grid.js';
import type { Picks } from '../../core/saves/saved-page.js';
import type { Status } from '../../core/session/events.js';
import type { Progress } from '../../core/session/record.js';
import type { Settings } from '../../core/settings.js';
import type { Snake } from '../../core/snake/snake.js';
import type { Say } from '../../i18n/translate.js';
import type { GameView } from '../base/game-view.js';
import { timeCounter } from '../base/view-parts.js';
import { type Counter, timeText } from '../templates/counter.js';
import { html } from '../templates/html.js';
import { PAUSE, PLAY } from '../templates/icons.js';
import type { SnakeKey } from './catalog.js';
import { settingControls } from './controls.js';
import { surroundings } from './narration.js';
import { pad } from './pad.js';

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
  authorsSettings: Settings;
  best?: number;
  /** Whether this game has beaten an earlier best score. */
  isNewBest: boolean;
  /** What is left of the count-in. */
  beatsLeft: number;
  hasTouch: boolean;
}

export interface SnakeActions {
  pick(picks: Picks): void;
  /** Starts, pauses or continues. */
  toggle(): void;
  pause(): void;
  playAgain(): void;
  pressPad(direction: number): void;
}

function controlsOf(state: SnakeState, actions: SnakeActions): GameView['controls'] {
  const { say, status, authorsSettings } = state;
  const { settings } = state.progress.game;
  return [
    {
      kind: 'button',
      name: 'pause',
      label: say(NEXT_STEP[status]),
      icon: status === 'playing' ? PAUSE : PLAY,
      isHidden: status === 'over',
      run: actions.toggle,
    },
    ...settingControls({ say, settings, authorsSettings, pick: actions.pick }),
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

function bestCounter({ say, best = 0, isNewBest }: SnakeState): Counter {
  if (!isNewBest) return { name: 'best', label: say('best'), value: best };
  return { name: 'best', label: say('best'), value: html`<span class="beaten">${best}</span>` };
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
      bestCounter(state),
      timeCounter(say, state.progress.elapsed),
    ],
    controls: controlsOf(state, actions),
    ...wordsOf(state),
    action: status === 'over' ? { label: say('again'), run: actions.playAgain } : undefined,
    overlay: html`<div class="cover ${coverPlace(state)}" aria-hidden="true">
      <span class="ring"></span>
      <span class="cheer" data-text=${say('newBest')}></span>
      <b part="cover">${coverText(state)}</b>
    </div>`,
    aside: status === 'over' ? nothing : pad(say, actions.pressPad),
  };
}
