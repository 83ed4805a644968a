import type { Game } from '../../core/game.js';
import type { GameProfile } from '../../core/session/profile.js';
import type { Catalog } from '../../i18n/translate.js';
import type { Sound } from '../browser/sounds.js';
import type { Controls } from './controls.js';

/** What is the same for every element of one game. */
export interface GameDefinition<G extends Game, Key extends string, Carried = unknown> {
  profile: GameProfile<G, Carried>;
  controls: Controls;
  /** The attributes whose change starts a new game. The others change only its look. */
  setupNames: readonly string[];
  /** The settings that a shared link carries, each with the values that a player can come by. */
  linkedPicks: Record<string, readonly (string | number)[]>;
  /** What is picked for a reader on a small screen, where the author leaves it open. */
  smallScreenPicks?: Record<string, string>;
  catalog: Catalog<Key>;
  defaultWidth: string;
  /** Its own colours: the `--parlor-*` properties that it paints with, less that prefix. */
  colorNames: readonly string[];
  /** The classes of the swatches that its painter takes colours from. */
  swatches: readonly string[];
  /** The sound of the move just made, unless it ended the game. */
  soundOfMove(game: G): Sound | undefined;
  /** In place of the one that all games share. */
  soundOfLoss?: Sound;
}
