import type { Game, GameClass } from '../../core/game.js';
import type { Session } from '../../core/record.js';
import type { Options, Report } from '../../core/settings.js';
import type { Attributes } from './attributes.js';
import type { Status } from './events.js';
import type { View } from './frame.js';
import type { Memory } from './memory.js';
import type { Messages } from './messages.js';
import type { Screen } from './screen.js';
import type { Easel, Paint } from './surface.js';
import type { Table } from './table.js';

/** What never changes about a game. */
export interface Kind<G extends Game> {
  Rules: GameClass<G>;
  /** The attributes whose change starts a new game. */
  setupNames: string[];
  defaultWidth: string;
  /** The classes of the swatches that its painter takes colours from. */
  swatches: string[];
  messages: Messages;
  styles: string;
  /** The status of a game that is brought back half-played. */
  resumesAs: Status;
  /** The milliseconds from one move of a replay to the next. */
  pace(game: G): number;
  /** How good a finished game's result is, if it counts. Higher is better. */
  merit(session: Session<G>): number | false;
}

/** What a game supplies besides its rules: input, drawing, and what it shows. */
export interface Driver<G extends Game> {
  createView(): View;
  createPainter(easel: Easel): Paint;
  /** Returns whether the game took the key. */
  onKey(event: KeyboardEvent): boolean;
  /** The place is in cells, with fractions, and may lie off the board. */
  onPointer(event: PointerEvent, x: number, y: number): void;
  /** The position or the status has changed; `isNew` if another game is on the table. */
  onChange(isNew?: boolean): void;
  /** `untilChange` has aborted. */
  onStop?(): void;
  /** The game has come into view or left it, or its tab has. */
  onActivity?(): void;
  /** The player is about to leave this game for another. */
  onLeave?(): void;
  createGame?(options: Options, seed: string, report: Report): G;
  /** Reads a file that is no record. */
  parseFile?(text: string): G;
  /** Whether a control has no meaning now, whatever `controls` says. */
  lacks?(name: string): boolean;
  /** Whether the author has set, in some other attribute, what this control would change. */
  isFixed?(name: string): boolean;
}

/** One element's controllers. */
export interface Kit<G extends Game, D extends Driver<G> = Driver<G>> {
  element: HTMLElement;
  kind: Kind<G>;
  attributes: Attributes;
  memory: Memory;
  table: Table<G>;
  screen: Screen<G>;
  driver: D;
}
