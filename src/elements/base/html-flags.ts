// Attributes that HTML and its tools take for flags, whatever their value.
import { GameError } from '../../core/errors.js';
import { SWITCH_WORDS, tidy } from '../../core/settings.js';
import type { WarningController } from '../controllers/warning-controller.js';

/** Minifiers take `controls` for a video's flag and drop its value, but leave `data-controls`. */
export function restoreControls(game: HTMLElement, warnings: WarningController): void {
  if (game.getAttribute('controls') !== '') return;
  if (game.dataset.controls) game.setAttribute('controls', game.dataset.controls);
  else warnings.warn(new GameError('bareControls'));
}

/** HTML would take `autofocus="no"` for a yes. */
export const wantsFocus = (game: HTMLElement): boolean =>
  game.autofocus && !SWITCH_WORDS.off.includes(tidy(game.getAttribute('autofocus') ?? ''));
