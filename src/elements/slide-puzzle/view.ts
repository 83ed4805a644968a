import { html } from 'lit';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { isAlwaysOptimal } from '../../core/puzzle/solver/solve.js';
import type { Progress } from '../../core/session/record.js';
import type { PuzzleKey } from '../../i18n/catalogs.js';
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
import { withCurrent } from '../templates/control.js';

export const MENU_SIDES = [3, 4, 5];

export interface PuzzleState {
  say: Say<PuzzleKey>;
  progress: Progress<Puzzle>;
  /** The game on the screen, which in a replay is not the game that was played. */
  shown: Puzzle;
  best?: number;
  /** What the picture shows. */
  description?: string;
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
}

function controlsOf(state: PuzzleState, actions: PuzzleActions): GameView['controls'] {
  const { say, switches } = state;
  const { pick } = actions;
  const { result, moves, settings } = state.progress.game;
  const isHidden = result !== null;
  const sizes = MENU_SIDES.map((side) => ({
    value: `${side}x${side}`,
    label: `${side} × ${side}`,
  }));
  return [
    hintControl(say, { isHidden, run: actions.hint }),
    undoControl(say, { isHidden, isDisabled: !moves, run: actions.undo }),
    {
      kind: 'list',
      name: 'size',
      label: say('size'),
      options: withCurrent(sizes, settings.size),
      value: settings.size,
      choose: (size) => pick('size', size),
    },
    switchControl('numbers', say('numbers'), switches.numbers, pick),
    switchControl('borders', say('borders'), switches.borders, pick),
    { kind: 'item', name: 'open', label: say('openPicture'), run: actions.choosePicture },
    { kind: 'item', name: 'solve', label: say('solve'), isHidden, run: actions.solve },
  ];
}

const hintText = ({ say, solver }: PuzzleState): string =>
  solver.hinted ? say('hintTile', { tile: solver.hinted }) : '';

function promptOf(state: PuzzleState): Pick<GameView, 'title' | 'detail'> {
  const { say, solver, switches } = state;
  const { game, gaveUp } = state.progress;
  if (game.result) {
    const figures = [say('movesMade', { count: game.moves })];
    const parKey = isAlwaysOptimal(game) ? 'fewestMoves' : 'solverMoves';
    if (solver.par) figures.push(say(parKey, { count: solver.par }));
    return { title: say(gaveUp ? 'solutionShown' : 'solved'), detail: figures.join(' · ') };
  }
  if (solver.activity) return { detail: say(solver.activity) };
  // Without numbers on the tiles, a tile's number would mean nothing.
  return { detail: (switches.numbers && hintText(state)) || say('puzzleHelp') };
}

export function viewOf(state: PuzzleState, actions: PuzzleActions): GameView {
  const { say, shown, solver } = state;
  const { game, elapsed } = state.progress;
  const { tiles } = shown;
  return {
    counters: [
      { name: 'moves', label: say('moves'), value: shown.moves },
      timeCounter(say, elapsed),
      ...fewestMovesCounters(say, state.best),
    ],
    controls: controlsOf(state, actions),
    label: state.description || say('slide-puzzle'),
    ...promptOf(state),
    spoken: hintText(state),
    action: solver.activity && { label: say('stop'), run: actions.stopSolver },
    grid: {
      size: shown,
      cursor: tiles.indexOf(0),
      describe: (cell) => ({
        label: `${tiles[cell] || say('gap')}`,
        marks: { movable: game.run(tiles[cell]).length > 0, hint: tiles[cell] === solver.hinted },
      }),
    },
    aside: html`<canvas
      part="reference"
      data-layer="reference"
      width="0"
      aria-hidden="true"
      ?hidden=${game.result !== null || !state.switches.reference}
    ></canvas>`,
  };
}
