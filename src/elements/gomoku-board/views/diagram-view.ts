import type { DiagramMode } from '../../../core/gomoku/modes/diagram.js';
import type { Remark } from '../../templates/remarks.js';
import { adviceOf } from './advice.js';
import { fileControls, numbersControl } from './controls.js';
import type { GomokuState, ModeView } from './state.js';

function exploringRemark(state: GomokuState): Remark {
  const { say, board } = state;
  const advice = adviceOf(state);
  if (!board.replay.cursor.isTrying) return { text: advice ?? say('tryMove') };
  const run = (): void => board.replay.move((cursor) => cursor.endTrial());
  return { text: advice ?? '', action: { label: say('backToGame'), run } };
}

export function diagramView(state: GomokuState, diagram: DiagramMode): ModeView {
  const { say, shown, board } = state;
  const hasMoves = board.replay.end > 0;
  return {
    isBare: !diagram.isExplorable,
    detail: '',
    counters: hasMoves ? [{ name: 'moves', label: say('moves'), value: shown.moves }] : [],
    controls: [{ ...numbersControl(state), isHidden: !hasMoves }, ...fileControls(state)],
    remarks: diagram.isExplorable ? [exploringRemark(state)] : [],
  };
}
