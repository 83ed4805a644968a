import { areaBetween, isSameCell, SHAPES } from '../../../core/gomoku/tree/index.js';
import type { Cell } from '../../../core/grid.js';
import type { Objection } from './checks.js';
import type { Lesson } from './lesson.js';

export const TOOLS = [
  'move',
  'black',
  'white',
  'erase',
  'view',
  'label',
  ...SHAPES,
  'arrow',
  'line',
] as const;
export type Tool = (typeof TOOLS)[number];

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'];

const takesTwoPoints = (tool: Tool): tool is 'view' | 'arrow' | 'line' =>
  tool === 'view' || tool === 'arrow' || tool === 'line';

/** The tool that the author has picked, which turns a point of the board into a command. */
export class Toolbox {
  tool: Tool = 'move';
  /** The first of two points, until the second is chosen. */
  anchor?: Cell;
  /** What the next label says. If empty, the first letter that is free. A number counts on. */
  labelText = '';
  /** Whether a choice of rules is for every game of the file. */
  setsAllGames = true;

  get takesTwoPoints(): boolean {
    return takesTwoPoints(this.tool);
  }

  pick(tool: Tool): void {
    this.tool = tool;
    this.anchor = undefined;
  }

  nextLabel({ node }: Lesson): string {
    const isFree = (letter: string): boolean => !node.marks?.some(({ text }) => text === letter);
    return this.labelText.trim() || (LETTERS.find(isFree) ?? '?');
  }

  apply(lesson: Lesson, point: Cell): Objection | undefined {
    const { tool } = this;
    if (lesson.tree.unread) return 'gameIsUnread';
    if (tool === 'move') return lesson.play(point);
    if (tool === 'black' || tool === 'white') return lesson.toggleStone(point, tool);
    if (tool === 'erase') lesson.erase(point);
    else if (tool === 'label') this.#label(lesson, point);
    else if (takesTwoPoints(tool)) this.#span(lesson, tool, point);
    else lesson.toggleMark({ ...point, kind: tool });
  }

  #label(lesson: Lesson, point: Cell): void {
    lesson.toggleMark({ ...point, kind: 'label', text: this.nextLabel(lesson) });
    const isPlaced = lesson.node.marks?.some((mark) => isSameCell(mark, point));
    if (isPlaced && /^\d+$/.test(this.labelText)) this.labelText = `${Number(this.labelText) + 1}`;
  }

  /** The same point twice is a change of mind. */
  #span(lesson: Lesson, tool: 'view' | 'arrow' | 'line', to: Cell): void {
    const from = this.anchor;
    this.anchor = from ? undefined : to;
    if (!from || isSameCell(from, to)) return;
    if (tool === 'view') lesson.setView(areaBetween(from, to));
    else lesson.toggleStroke({ kind: tool, from, to });
  }
}
