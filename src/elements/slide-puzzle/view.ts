import type { TemplateResult } from 'lit';
import { cellOf } from '../../core/grid.js';
import { homeOf } from '../../core/puzzle/layout.js';
import { hasShortestPlan } from '../../core/puzzle/plan.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import type { Progress } from '../../core/session/record.js';
import type { Say } from '../../i18n/translate.js';
import type { GameView } from '../base/game-view.js';
import {
  fewestMovesCounters,
  hintControl,
  type PickSetting,
  sizeControl,
  switchControl,
  timeCounter,
  undoControl,
} from '../base/view-parts.js';
import type { Action } from '../templates/buttons.js';
import type { CellGrid, CellView } from '../templates/cell-grid.js';
import { html } from '../templates/html.js';
import { ARROW } from '../templates/icons.js';
import { type Caption, captionView } from './caption.js';
import type { PuzzleKey } from './catalog.js';

export const MENU_SIZES = ['3x3', '4x4', '5x5'];

export interface PuzzleState {
  say: Say<PuzzleKey>;
  progress: Progress<Puzzle>;
  /** The game on the screen, which in a replay is not the game that was played. */
  shown: Puzzle;
  best?: number;
  /** What the picture shows. */
  description?: string;
  isReplaying: boolean;
  /** Set while the author's picture has failed to come. */
  pictureRetry?: Action;
  /** Set once the picture is whole. */
  caption?: Caption;
  /** Whether the next game has another picture. */
  hasNextPicture: boolean;
  /** The size that the author asks for, which the player may have left. */
  authorsSize?: string;
  input: { cursor: number; picked?: number };
  aids: { refused?: number; remaining?: number; isMarking: boolean; isEnlarged: boolean };
  switches: { numbers: boolean; borders: boolean; reference: boolean };
  solver: { hinted?: number; activity?: 'thinking' | 'solve'; par?: number };
}

export interface PuzzleActions {
  pick: PickSetting;
  hint(): void;
  undo(): void;
  solve(): void;
  stopSolver(): void;
  choosePicture(): void;
  nextPicture(): void;
  moveCursor(cell: number): void;
  toggleMarking(): void;
  toggleEnlarged(): void;
}

function controlsOf(state: PuzzleState, actions: PuzzleActions): GameView['controls'] {
  const { say, switches } = state;
  const { pick } = actions;
  const { result, moves, settings } = state.progress.game;
  const isHidden = result !== null;
  const sizes = [...MENU_SIZES, state.authorsSize ?? settings.size];
  return [
    hintControl(say, { isHidden, run: actions.hint }),
    undoControl(say, { isHidden, isDisabled: !moves, run: actions.undo }),
    sizeControl(say, sizes, settings.size, (size) => pick('size', size)),
    switchControl('numbers', say('numbers'), switches.numbers, pick),
    switchControl('borders', say('borders'), switches.borders, pick),
    {
      kind: 'item',
      name: 'open',
      label: say('openPicture'),
      submenu: 'more',
      run: actions.choosePicture,
    },
    { kind: 'item', name: 'solve', label: say('solve'), isHidden, run: actions.solve },
  ];
}

function hintText({ say, solver: { hinted }, shown }: PuzzleState): string {
  if (!hinted) return '';
  if (shown.mode === 'slide') return say('hintTile', { tile: hinted });
  const { x, y } = cellOf(shown, homeOf(shown, hinted));
  return say('hintHome', { tile: hinted, row: y + 1, column: x + 1 });
}

const remainingText = ({ say, aids: { remaining } }: PuzzleState): string =>
  remaining ? say('misplaced', { count: remaining }) : '';

function helpText({ say, shown, input }: PuzzleState): string {
  if (shown.mode === 'slide') return say('puzzleHelp');
  return say(input.picked ? 'pickedHelp' : 'swapHelp');
}

function promptOf(
  state: PuzzleState,
  actions: PuzzleActions,
): Pick<GameView, 'title' | 'detail' | 'action'> {
  const { say, solver, switches, aids } = state;
  const { game, gaveUp } = state.progress;
  if (game.result) {
    const figures = [say('movesMade', { count: game.moves })];
    const parKey = hasShortestPlan(game) ? 'fewestMoves' : 'solverMoves';
    if (solver.par) figures.push(say(parKey, { count: solver.par }));
    const next = { label: say('nextPicture'), icon: ARROW, run: actions.nextPicture };
    return {
      title: say(gaveUp ? 'solutionShown' : 'solved'),
      detail: figures.join(' · '),
      action: state.hasNextPicture ? next : undefined,
    };
  }
  if (solver.activity) {
    return {
      detail: say(solver.activity),
      action: { label: say('stop'), run: actions.stopSolver },
    };
  }
  // Without numbers on the tiles, a tile's number would mean nothing.
  if (switches.numbers && solver.hinted) return { detail: hintText(state) };
  if (state.pictureRetry) return { detail: say('noPicture'), action: state.pictureRetry };
  if (!aids.remaining) return { detail: helpText(state) };
  const label = say(aids.isMarking ? 'unmark' : 'mark');
  return { detail: remainingText(state), action: { label, run: actions.toggleMarking } };
}

function slidingCell({ say, progress, shown }: PuzzleState, cell: number): CellView {
  const tile = shown.tiles[cell];
  return { label: `${tile || say('gap')}`, marks: { movable: progress.game.run(tile).length > 0 } };
}

function swappingCell(state: PuzzleState, cell: number): CellView {
  const { say, progress, shown, input, solver } = state;
  const tile = shown.tiles[cell];
  const isHome = shown.isHome(tile);
  const isPicked = tile === input.picked;
  const restingLabel = isHome ? say('atHome', { tile }) : `${tile}`;
  return {
    label: isPicked ? say('picked', { tile }) : restingLabel,
    marks: {
      // A finger on a settled tile scrolls the page, unless a picked tile waits for a second.
      movable: !progress.game.result && (input.picked !== undefined || !isHome),
      cursor: cell === input.cursor && !progress.game.result,
      picked: isPicked,
      home: solver.hinted !== undefined && cell === homeOf(shown, solver.hinted),
    },
  };
}

function gridOf(state: PuzzleState, { moveCursor }: PuzzleActions): CellGrid {
  const { shown, solver, aids, input } = state;
  const isSwapping = shown.mode === 'swap';
  return {
    size: shown,
    ...(isSwapping ? { cursor: input.cursor, moveCursor } : { cursor: shown.tiles.indexOf(0) }),
    describe(cell) {
      const tile = shown.tiles[cell];
      const { label, marks } = isSwapping ? swappingCell(state, cell) : slidingCell(state, cell);
      const misplaced = aids.isMarking && tile > 0 && !shown.isHome(tile);
      const hint = tile === solver.hinted;
      return { label, marks: { ...marks, misplaced, hint, refused: tile === aids.refused } };
    },
  };
}

function reference(state: PuzzleState, actions: PuzzleActions): TemplateResult {
  const { say, progress, switches, aids } = state;
  return html`<button
    class="reference"
    title=${say('enlarge')}
    aria-label=${say('enlarge')}
    aria-pressed=${aids.isEnlarged}
    ?hidden=${progress.game.result !== null || !switches.reference || state.pictureRetry !== undefined}
    @click=${actions.toggleEnlarged}
  >
    <canvas part="reference" data-layer="reference" width="0" aria-hidden="true"></canvas>
  </button>`;
}

export function viewOf(state: PuzzleState, actions: PuzzleActions): GameView {
  const { say, shown, aids } = state;
  const { elapsed, game } = state.progress;
  const name = say(game.mode === 'swap' ? 'swapName' : 'slide-puzzle');
  return {
    name,
    takesMouse: game.mode === 'swap' && !game.result && !state.isReplaying,
    classes: aids.isEnlarged && state.switches.reference ? ['enlarged'] : [],
    counters: [
      { name: 'moves', label: say('moves'), value: shown.moves },
      timeCounter(say, elapsed),
      ...fewestMovesCounters(say, state.best),
    ],
    controls: controlsOf(state, actions),
    label: state.description || name,
    ...promptOf(state, actions),
    spoken: hintText(state) || remainingText(state),
    grid: gridOf(state, actions),
    aside: reference(state, actions),
    reward: captionView(state.caption),
  };
}
