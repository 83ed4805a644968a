import type { Game } from '../../core/game.js';
import type { WallClock } from '../../core/saves/calendar.js';
import type { GameLibrary } from '../../core/saves/library.js';
import type { Prize } from '../../core/saves/prizes.js';
import type { Session } from '../../core/session/session.js';
import type { CommonKey } from '../../i18n/catalogs.js';
import type { Say } from '../../i18n/translate.js';
import type { ControlName } from './controls.js';

/** What the frame's remarks, panels and shared links are made from. */
export interface StatusContext<G extends Game> {
  say: Say<CommonKey>;
  language: string;
  session: Session<G>;
  library: GameLibrary<G>;
  offer: { readonly current?: Prize; readonly hasStakes: boolean; readonly hasEnded: boolean };
  clock: WallClock;
  isStored: boolean;
  showsControl(name: ControlName): boolean;
  /** A parameter that the page's address has for this element. */
  parameter(name: string): string | null;
}
