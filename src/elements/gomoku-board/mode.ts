import type { AttributeReader } from '../base/attribute-reader.js';
import type { ControlName } from '../base/controls.js';

/** `rounds`: games from an empty board, which are tallied. */
export type BoardKind = 'diagram' | 'position' | 'rounds';

/** A diagram takes no moves, and is always in replay. */
const DIAGRAM_CONTROLS: ControlName[] = ['save', 'picture', 'numbers', 'review'];

/** They would give a problem's answer away, or get round its judge. */
const NOT_FOR_PROBLEMS: ControlName[] = [
  'undo',
  'opponent',
  'level',
  'invite',
  'open',
  'save',
  'review',
];

export interface ModeOptions {
  given: AttributeReader;
  isOn(name: string): boolean;
  hasPrize(): boolean;
}

/** What the author's attributes make of a board: a diagram, problems, a position or rounds. */
export class Mode {
  readonly #options: ModeOptions;

  constructor(options: ModeOptions) {
    this.#options = options;
  }

  get kind(): BoardKind {
    const { given, isOn } = this.#options;
    if (isOn('readonly')) return 'diagram';
    return given.text('position') || given.text('src') ? 'position' : 'rounds';
  }

  get posesProblems(): boolean {
    return this.#options.isOn('problem') && this.kind === 'position';
  }

  /** Whether the author's comments and later moves would tell how to beat the computer. */
  get hidesFile(): boolean {
    return this.kind !== 'diagram' && this.#options.given.text('opponent') !== '';
  }

  /** An SGF file most likely has comments, which a diagram or a problem shows from the start. */
  get expectsComments(): boolean {
    const isSgf = /\.sgf\b/i.test(this.#options.given.text('src'));
    return isSgf && (this.kind === 'diagram' || this.posesProblems);
  }

  suits(control: ControlName): boolean {
    const { given, hasPrize } = this.#options;
    if (this.kind === 'diagram') return DIAGRAM_CONTROLS.includes(control);
    if (this.posesProblems) return !NOT_FOR_PROBLEMS.includes(control);
    if (control !== 'review' || this.kind === 'rounds') return true;
    // A review of a lost try would tell how the prize is won.
    return given.has('controls') || !hasPrize();
  }
}
