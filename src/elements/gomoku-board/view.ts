import { html, type TemplateResult } from 'lit';
import { FILE_FORMATS } from '../../core/gomoku/formats/index.js';
import type { Color, Gomoku } from '../../core/gomoku/gomoku.js';
import { nameOf } from '../../core/gomoku/points.js';
import type { Foul } from '../../core/gomoku/renju.js';
import { type Rounds, roundsWon } from '../../core/gomoku/rounds.js';
import { type Cell, cellOf } from '../../core/grid.js';
import type { Progress } from '../../core/session/record.js';
import type { GomokuKey } from '../../i18n/catalogs.js';
import type { Say } from '../../i18n/translate.js';
import type { GameView } from '../base/game-view.js';
import {
  fewestMovesCounters,
  hintControl,
  type PickSetting,
  switchControl,
  timeCounter,
  undoControl,
} from '../base/view-parts.js';
import type { CellView } from '../templates/cell-grid.js';
import type { Counter } from '../templates/counter.js';
import type { Aim } from './aim.js';
import { type Commentary, commentary } from './commentary.js';
import type { GomokuScene } from './scene.js';

export const LEVELS = [1, 2, 3, 4, 5];

export interface GomokuState {
  say: Say<GomokuKey>;
  progress: Progress<Gomoku>;
  /** The game on the screen, which in a replay is not the game that was played. */
  shown: Gomoku;
  scene: GomokuScene;
  /** `rounds`: games from an empty board, which are tallied. */
  kind: 'diagram' | 'position' | 'rounds';
  rounds: Rounds;
  best?: number;
  switches: { numbers: boolean; coordinates: boolean };
  /** The menu's values. After a game's end they are those for the next. */
  picks: { opponent: string; level: number };
  /** Set until the file at `src` is on the board. */
  file?: 'loading' | 'failed';
  isReplaying: boolean;
  isPersonsTurn: boolean;
  canUndo: boolean;
  engine: { hinted?: Cell; isThinking: boolean };
  aim: Aim;
  cursor: number;
  /** The rule that the last attempt broke. */
  foul?: Foul;
  comment?: string;
  commentary?: Commentary;
}

export interface GomokuActions {
  pick: PickSetting;
  hint(): void;
  undo(): void;
  retry(): void;
  moveCursor(index: number): void;
  chooseFile(): void;
  download(format: string): void;
}

/** Words with a small stone before them. */
const withStone = (color: Color, words: unknown, motion = ''): TemplateResult =>
  html`<span class="stone ${color} ${motion}">${words}</span>`;

function controlsOf(state: GomokuState, actions: GomokuActions): GameView['controls'] {
  const { say } = state;
  const { pick } = actions;
  const { result } = state.progress.game;
  return [
    hintControl(say, {
      isHidden: result !== null,
      isDisabled: !state.isPersonsTurn,
      run: actions.hint,
    }),
    undoControl(say, { isDisabled: !state.canUndo, run: actions.undo }),
    {
      kind: 'list',
      name: 'opponent',
      label: say('opponent'),
      options: [
        { value: '', label: say('twoPeople') },
        { value: 'white', label: say('versus', { color: say('black') }) },
        { value: 'black', label: say('versus', { color: say('white') }) },
      ],
      value: state.picks.opponent,
      choose: (color) => pick('opponent', color),
    },
    {
      kind: 'list',
      name: 'level',
      label: say('level'),
      options: LEVELS.map((level) => ({ value: level, label: `${level}` })),
      value: state.picks.level,
      choose: (level) => pick('level', level),
    },
    switchControl('numbers', say('numbers'), state.switches.numbers, pick),
    { kind: 'item', name: 'open', label: say('open'), run: actions.chooseFile },
    ...FILE_FORMATS.map((format): GameView['controls'][number] => ({
      kind: 'item',
      name: 'save',
      label: say('save', { format: `.${format}` }),
      run: () => actions.download(format),
    })),
  ];
}

function countersOf({ say, kind, shown, progress, rounds }: GomokuState): Counter[] {
  if (kind === 'diagram') return [{ name: 'moves', label: say('moves'), value: shown.moves }];
  if (kind === 'position') return [timeCounter(say, progress.elapsed)];
  return (['black', 'white'] as const).map((color) => ({
    name: 'score',
    label: say(color),
    value: withStone(color, roundsWon(rounds, progress.game, color)),
  }));
}

function hintText({ say, shown, engine }: GomokuState): string | undefined {
  return engine.hinted && say('hintPoint', { point: nameOf(shown, engine.hinted) });
}

function adviceOf(state: GomokuState): string {
  const { say, shown, foul, aim } = state;
  if (foul) return say(foul);
  if (aim.kind === 'aimed') return say('aimed', { point: nameOf(shown, aim.point) });
  return hintText(state) ?? say(shown.settings.rules === 'standard' ? 'exactHelp' : 'gomokuHelp');
}

function promptOf(state: GomokuState): Pick<GameView, 'title' | 'detail'> {
  const { say } = state;
  const { result, winner, turn, moves } = state.progress.game;
  if (state.file) return { detail: say(state.file === 'loading' ? 'loading' : 'notLoaded') };
  if (result) {
    const title = winner ? say('wins', { color: say(winner) }) : say('draw');
    return { title, detail: say('movesMade', { count: moves }) };
  }
  const title = state.engine.isThinking
    ? withStone(turn, say('thinking'), 'thinking')
    : withStone(turn, say('toMove', { color: say(turn) }));
  return { title, detail: adviceOf(state) };
}

/** The last stone of a game, in words. */
export function lastMoveText(say: Say<GomokuKey>, game: Gomoku): string {
  const stone = game.moves ? game.stones.at(-1) : undefined;
  return stone ? say('placed', { color: say(stone.color), point: nameOf(game, stone) }) : '';
}

function describePoint(state: GomokuState, index: number): CellView {
  const { say, shown, aim, engine } = state;
  const point = cellOf(shown, index);
  const isHere = (other?: Cell): boolean => other?.x === point.x && other.y === point.y;
  const { color, isGhost, isForbidden, text } = state.scene.points.get(index) ?? {};
  const words = [
    nameOf(shown, point),
    color && !isGhost && say(color),
    isForbidden && say('forbidden'),
    text,
  ];
  return {
    label: words.filter(Boolean).join(' '),
    marks: {
      hint: isHere(engine.hinted),
      aimed: isHere(aim.point) && ['key', 'aiming', 'aimed'].includes(aim.kind),
      cursor: index === state.cursor,
    },
  };
}

export function viewOf(state: GomokuState, actions: GomokuActions): GameView {
  const { say, shown, cursor } = state;
  return {
    classes: state.switches.coordinates ? ['coordinates'] : [],
    counters: [...countersOf(state), ...fewestMovesCounters(say, state.best)],
    controls: controlsOf(state, actions),
    label: say('gomoku-board'),
    ...promptOf(state),
    spoken: state.isReplaying
      ? [lastMoveText(say, shown), state.comment].join(' ')
      : hintText(state),
    remarks:
      state.file === 'failed'
        ? [{ text: '', action: { label: say('retry'), run: actions.retry } }]
        : [],
    grid: {
      size: shown,
      cursor,
      moveCursor: actions.moveCursor,
      describe: (index) => describePoint(state, index),
    },
    footer: state.commentary && commentary(state.commentary),
  };
}
