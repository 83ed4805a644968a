import type { FileFormat } from '../../core/gomoku/formats/index.js';
import type { TreeNode } from '../../core/gomoku/tree/index.js';
import type { Say } from '../../i18n/translate.js';
import type { Aim } from '../gomoku-board/aim.js';
import type { EncodingChoice } from '../gomoku-board/encoding-choice.js';
import type { EditorKey } from './catalog.js';
import type { Objection } from './model/checks.js';
import type { Lesson } from './model/lesson.js';
import type { ProblemReport } from './model/problem-check.js';
import type { Tool, Toolbox } from './model/tools.js';

/** What the views are drawn from. */
export interface EditorState {
  say: Say<EditorKey>;
  explain(error: Error): string;
  lesson: Lesson;
  tools: Toolbox;
  aim: Aim;
  /** Set while the game is shown as a problem. */
  report?: ProblemReport;
  encodingChoice?: EncodingChoice;
  /** What came of the last command, shown by the tools; or of opening or saving, shown there. */
  notice?: { text: string; isAboutFile: boolean };
}

export interface EditorActions {
  /** Runs a command of the lesson, and shows what came of it. */
  run(command: (lesson: Lesson) => Objection | void): void;
  /** Stays where it is if there is no such node. */
  goTo(node: TreeNode | undefined): void;
  pickTool(tool: Tool): void;
  setLabelText(text: string): void;
  chooseFile(): void;
  openText(text: string): void;
  /** Reads a broken game's text again, as the author has mended it. */
  mendGame(text: string): void;
  toggleCheck(): void;
  save(format: FileFormat): void;
  startAfresh(): void;
  dismissNotice(): void;
}
