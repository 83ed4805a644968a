// The editor is not a game, so it is not in the manifest that the games' typings come from.
import { writeDeclarations } from './print.js';

export const buildEditorTypes = (): void =>
  writeDeclarations(
    'gomoku-editor',
    `/** An editor for gomoku and renju lessons, diagrams and problems. It fires \`change\`. */
export declare class GomokuEditor extends HTMLElement {
/** The games as SGF. It takes any text format. Setting it clears undo, and fires no \`change\`. */
value: string;
/** The board of a new game, as \`15\` or \`15x10\`. */
size: number | string | undefined;
/** The rules of a new game, and of one whose file names none. */
rules: 'casual' | 'freestyle' | 'standard' | 'renju' | undefined;
}`,
    `declare global { interface HTMLElementTagNameMap { 'gomoku-editor': GomokuEditor } }`,
  );
