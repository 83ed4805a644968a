import type { Game, GameClass } from '../../core/game.js';
import type { Session } from '../../core/record.js';
import type { Options, Report } from '../../core/settings.js';
import { Attributes } from './attributes.js';
import { Children } from './children.js';
import type { Status } from './events.js';
import type { View } from './frame.js';
import { Memory } from './memory.js';
import type { Messages } from './messages.js';
import { Picture } from './picture.js';
import { Replay } from './replay.js';
import { Screen } from './screen.js';
import { type Easel, type Paint, Surface } from './surface.js';
import { Table } from './table.js';
import { Voice } from './voice.js';

/** What a game supplies besides its rules: input, drawing, and what it shows. */
export interface Driver<G extends Game> {
  readonly Rules: GameClass<G>;
  /** The attributes whose change starts a new game. */
  readonly setupNames: string[];
  readonly defaultWidth: string;
  /** The classes of the swatches that its painter takes colours from. */
  readonly swatches: string[];
  readonly messages: Messages;
  readonly styles: string;
  /** The status of a game that is brought back half-played. */
  readonly resumesAs: Status;
  /** The milliseconds from one move of a replay to the next. */
  pace(game: G): number;
  /** How good a finished game's result is, if it counts. Higher is better. */
  merit(session: Session<G>): number | false;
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
  /** The text of a file that may be no record. */
  decodeFile?(file: Blob): Promise<string>;
  /** Reads a text that is no record. */
  parseFile?(text: string): G;
  /** Whether a control has no meaning now, whatever `controls` says. */
  lacks?(name: string): boolean;
  /** Whether the author has set, in some other attribute, what this control would change. */
  isFixed?(name: string): unknown;
}

/** One element's controllers. */
export interface Kit<G extends Game, D extends Driver<G> = Driver<G>> {
  element: HTMLElement;
  attributes: Attributes<G>;
  children: Children<G>;
  memory: Memory<G>;
  table: Table<G>;
  replay: Replay<G>;
  voice: Voice<G>;
  screen: Screen<G>;
  surface: Surface<G>;
  picture: Picture<G>;
  driver: D;
}

export function createKit<G extends Game, D extends Driver<G>>(
  element: HTMLElement,
  GameDriver: new (kit: Kit<G>) => D,
): Kit<G, D> {
  // The controllers find each other through the kit, so it exists before they do.
  const kit = {} as Kit<G, D>;
  kit.element = element;
  kit.attributes = new Attributes(kit);
  kit.children = new Children(kit);
  kit.memory = new Memory(kit);
  kit.table = new Table(kit);
  kit.replay = new Replay(kit);
  kit.voice = new Voice(kit);
  kit.screen = new Screen(kit);
  kit.surface = new Surface(kit);
  kit.picture = new Picture(kit);
  kit.driver = new GameDriver(kit);
  return kit;
}
