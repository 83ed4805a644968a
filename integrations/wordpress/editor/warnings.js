import { isOn } from './stored-values.js';

/** Why a prize cannot be won, or cannot be lost, if that is so. */
export function prizeWarning(tag, values) {
  if (!['win-text', 'win-code', 'win-href'].some((name) => values[name])) return undefined;
  if (tag === 'snake-game' && !values.target) {
    return 'Hardly anyone can win this prize: set a winning score.';
  }
  if (isOn(values.readonly)) return 'Nobody can win this prize: a diagram takes no moves.';
  if (tag === 'gomoku-board' && !values.opponent && !isOn(values.problem)) {
    return 'Anyone can take this prize by playing both sides: let the computer play one.';
  }
  return undefined;
}
