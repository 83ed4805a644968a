// The whole view of a board: what its mode gives, and what all modes show alike.
import { pointAt, pointIn, sizeOfArea } from '../../../core/gomoku/area.js';
import { DiagramMode } from '../../../core/gomoku/modes/diagram.js';
import { LinkMode } from '../../../core/gomoku/modes/link.js';
import { ProblemMode } from '../../../core/gomoku/modes/problem.js';
import { nameOf } from '../../../core/gomoku/points.js';
import { isSameCell } from '../../../core/gomoku/tree/index.js';
import { indexOf } from '../../../core/grid.js';
import type { GameView } from '../../base/game-view.js';
import { cellGridStyles, type CellView } from '../../templates/cell-grid.js';
import { frameStyles } from '../../templates/styles.js';
import { encodingList, encodingStyles } from '../encoding-choice.js';
import { lastMoveText, LONGEST_SPOKEN } from '../narration.js';
import { NOTES_HEIGHT, USUAL_BARS } from '../reserved-bars.js';
import { skins } from '../skins.js';
import { styles } from '../styles.js';
import { hintText } from './advice.js';
import { analysisStyles, withAnalysis } from './analysis-view.js';
import { caption, captionStyles } from './caption.js';
import { graphStyles } from './chance-graph.js';
import { diagramView } from './diagram-view.js';
import { notes, notesStyles } from './notes.js';
import { linkView, playView } from './play-view.js';
import { problemStyles, problemView } from './problem-view.js';
import { reviewStyles, withReview } from './review-view.js';
import type { GomokuState, ModeView } from './state.js';
import { swap2Styles } from './swap2-view.js';

export const boardStyles = [
  frameStyles,
  cellGridStyles,
  skins,
  styles,
  captionStyles,
  encodingStyles,
  notesStyles,
  problemStyles,
  reviewStyles,
  analysisStyles,
  graphStyles,
  swap2Styles,
];

function describePoint(state: GomokuState, index: number): CellView {
  const { say, shown, area, aim, board, refused } = state;
  const point = pointAt(area, index);
  const { color, isGhost, isForbidden, choice, shape, text, advice } =
    state.scene.points.get(indexOf(shown.size, point.x, point.y)) ?? {};
  const words = [
    nameOf(shown.size, point),
    color && !isGhost && say(color),
    isForbidden && say('forbidden'),
    shape && say(shape),
    advice ? say('percent', { number: text! }) : text,
    choice && say('variation'),
  ];
  const isAimed = aim.point !== undefined && isSameCell(pointIn(area, aim.point), point);
  return {
    label: words.filter(Boolean).join(' '),
    marks: {
      hint: isSameCell(board.computer.hinted, point),
      aimed: isAimed && ['key', 'aiming', 'aimed'].includes(aim.kind),
      cursor: index === state.cursor && (aim.kind === 'key' || !board.replay.isOpen),
      choice: choice !== undefined || advice !== undefined,
      refused: refused?.isFresh === true && isSameCell(refused.point, point),
    },
  };
}

function sharedView(state: GomokuState): Omit<GameView, keyof ModeView> {
  const { say, board, shown, cursor, reservedBars } = state;
  const { mode, source, replay, files } = board;
  const mayChooseGame = !mode.allowsMoves || state.showsControl('open');
  const chooseGame = mayChooseGame ? (number: number) => board.chooseGame(number) : undefined;
  const comment = shown.comment.slice(0, LONGEST_SPOKEN);
  const asked = mode.choices.length ? say('takeColor') : comment;
  const info = source && caption(say, source, chooseGame);
  // A board in play has a full toolbar. Its caption goes below, unless a page has left no room there.
  const hasRoomBelow = !files.isNamed || (state.notes && reservedBars !== USUAL_BARS);
  const isInfoBelow = mode.allowsMoves && hasRoomBelow;
  const isExploring = replay.isOpen && mode.takesPointer;
  return {
    classes: [
      state.switches.coordinates ? 'coordinates' : '',
      isExploring ? 'exploring' : '',
      mode.awaited ? 'awaiting' : '',
      state.unfoldNotes ? 'quoting' : '',
      reservedBars === USUAL_BARS + (state.notes ? NOTES_HEIGHT : 0) ? 'holds-bars' : '',
      info && !isInfoBelow ? 'captioned' : '',
    ],
    caption: isInfoBelow ? undefined : info,
    name: say('gomoku-board'),
    label: say('gomoku-board'),
    takesMouse: mode.takesPointer,
    spoken: replay.isOpen ? `${lastMoveText(say, shown)} ${comment}` : (hintText(state) ?? asked),
    grid: {
      size: sizeOfArea(state.area),
      cursor,
      moveCursor: state.actions.moveCursor,
      isReadOnly: replay.isOpen ? !isExploring : shown.result !== null,
      describe: (index) => describePoint(state, index),
    },
    footer: [
      state.encodingChoice && encodingList(say, state.encodingChoice),
      state.notes && notes({ say, ...state.notes }),
      isInfoBelow ? info : undefined,
    ],
  };
}

function modeView(state: GomokuState, spoken?: string): ModeView {
  const { mode } = state.board;
  if (mode instanceof DiagramMode) return diagramView(state, mode);
  if (mode instanceof LinkMode) return linkView(state, mode);
  const isPosed = mode instanceof ProblemMode && mode.problem;
  return isPosed ? problemView({ ...state, problems: mode, spoken }) : playView(state, mode);
}

/** While the author's file is not there, the prompt says so in every mode. */
function waitingPrompt({ say, board, actions }: GomokuState): Partial<ModeView> {
  const { awaited } = board.mode;
  if (awaited === 'loading') return { title: undefined, detail: say('loading') };
  const action = { label: say('retry'), run: actions.retry };
  return awaited
    ? { title: undefined, detail: say('notLoaded'), action, noticeAction: action }
    : {};
}

export function viewOf(state: GomokuState): GameView {
  const shared = sharedView(state);
  const view = { ...shared, ...modeView(state, shared.spoken), ...waitingPrompt(state) };
  return withAnalysis(withReview(view, state), state);
}
