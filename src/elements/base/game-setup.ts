import type { Game } from '../../core/game.js';
import type { Dealer, OpenedGame } from '../../core/saves/library-state.js';
import type { Referee } from '../../core/session/session.js';
import type { ControlName } from './controls.js';

/** How one element makes games from its attributes and children. Only `deal` is needed. */
export interface GameSetup<G extends Game, Carried = unknown> extends Dealer<G, Carried> {
  /** The value that a set-up attribute has whatever the author wrote, if another implies one. */
  impliedAttribute?(name: string): string | undefined;
  /** Reads the text of a saved game, or throws. Without it, only records are read. */
  readGame?(text: string): OpenedGame<G, Carried> | Promise<OpenedGame<G, Carried>>;
  /** Whether the author has fixed, by some other attribute, what this control would change. */
  isFixedByAuthor?(name: string): boolean;
  /** Whether a control makes sense on this board, whatever the author allows. */
  suits?(control: ControlName): boolean;
  /** The child that gives the picture, where it is not simply the first. */
  childPicture?(): HTMLImageElement | undefined;
  /** Without one, the rules alone decide how a game ends. */
  referee?(): Referee<G>;
}
