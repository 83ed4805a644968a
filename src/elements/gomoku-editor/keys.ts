import { endOf, type TreeNode } from '../../core/gomoku/tree/index.js';
import { neighbouringVariation } from './model/graph.js';
import type { Lesson } from './model/lesson.js';
import { type Tool, TOOLS } from './model/tools.js';
import type { EditorActions } from './state.js';

export const TOOL_KEYS: Record<Tool, string> = {
  move: 'M',
  black: 'B',
  white: 'W',
  erase: 'E',
  view: 'V',
  label: 'L',
  triangle: 'T',
  square: 'S',
  circle: 'C',
  cross: 'X',
  arrow: 'A',
  line: 'N',
};

/** Where each key leads in the tree of moves. */
export const STEPS: Record<string, (lesson: Lesson) => TreeNode | undefined> = {
  Home: ({ tree }) => tree.root,
  ArrowLeft: ({ node }) => node.parent,
  ArrowRight: ({ node }) => node.children[0],
  End: ({ node }) => endOf(node),
  ArrowUp: ({ node }) => neighbouringVariation(node, -1),
  ArrowDown: ({ node }) => neighbouringVariation(node, 1),
};

/** A letter or sign, pressed outside a text field. Returns whether it means anything. */
export function runKey({ key }: KeyboardEvent, lesson: Lesson, actions: EditorActions): boolean {
  const tool = TOOLS.find((name) => TOOL_KEYS[name] === key.toUpperCase());
  if (tool) actions.pickTool(tool);
  else if (key === ',') actions.goTo(lesson.node.parent);
  else if (key === '.') actions.goTo(lesson.node.children[0]);
  else if (key === 'Delete') actions.run(() => lesson.deleteNode());
  else return false;
  return true;
}

/** Undo and redo, as each system spells them. */
export function historyCommandOf(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const key = event.key.toLowerCase();
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
  return key === 'y' ? 'redo' : undefined;
}
