import type { Color } from '../../core/gomoku/gomoku.js';
import { isSameCell, type Stroke } from '../../core/gomoku/tree/index.js';
import { type GomokuScene, sceneOf } from '../gomoku-board/scene.js';
import type { EditorState } from './state.js';

/** A file may repeat a mark or a move without end, but no board has room for more than this. */
const MOST_DRAWN = 4000;

function colorToPlace({ tools: { tool }, lesson }: EditorState): Color | undefined {
  if (tool === 'move') return lesson.position.turn;
  return tool === 'black' || tool === 'white' ? tool : undefined;
}

/** The arrow or line that the next point would make. */
function draftStroke({ tools: { tool, anchor }, aim }: EditorState): Stroke[] {
  if (tool !== 'arrow' && tool !== 'line') return [];
  if (!anchor || !aim.point || isSameCell(anchor, aim.point)) return [];
  return [{ kind: tool, from: anchor, to: aim.point }];
}

/** The whole board, whatever part the reader will see. */
export function editorScene(state: EditorState): GomokuScene {
  const { tree, node, position, game } = state.lesson;
  const { point } = state.aim;
  const color = colorToPlace(state);
  const contents = {
    size: tree.size,
    stones: position.stones,
    last: node.move?.point,
    marks: node.marks?.slice(-MOST_DRAWN),
    strokes: draftStroke(state).concat(node.strokes?.slice(0, MOST_DRAWN) ?? []),
    forbidden: game?.forbidden,
    choices: node.children
      .slice(0, MOST_DRAWN)
      .flatMap(({ move }) => (move?.point ? { ...move.point, color: move.color } : [])),
    line: game?.line,
  };
  return sceneOf(contents, { numbers: true, ghost: point && color && { ...point, color } });
}
