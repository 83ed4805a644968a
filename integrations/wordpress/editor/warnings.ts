import { __ } from '@wordpress/i18n';
import { isOn } from './stored-values.js';
import type { Values } from './types.js';

/** Why a prize cannot be won, or cannot be lost, if that is so. */
export function prizeWarning(tag: string, values: Values): string | undefined {
  if (!['win-text', 'win-code', 'win-href'].some((name) => values[name])) return undefined;
  if (tag === 'snake-game' && !values.target) {
    return __('Hardly anyone can win this prize: set a winning score.', 'parlor-games');
  }
  if (isOn(values.readonly))
    return __('Nobody can win this prize: a diagram takes no moves.', 'parlor-games');
  if (tag === 'gomoku-board' && !values.opponent && !isOn(values.problem)) {
    return __(
      'Anyone can take this prize by playing both sides: let the computer play one.',
      'parlor-games',
    );
  }
  return undefined;
}
