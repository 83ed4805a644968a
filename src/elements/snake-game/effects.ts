// What a player sees of a bite, a new best and the end. The compositor runs them, so they ask for no frames.
import type { Cell } from '../../core/grid.js';
import type { Snake } from '../../core/snake/snake.js';

/** A ring that spreads from the snake's head. */
interface Ripple {
  color: string;
  /** How wide it grows. */
  cells: number;
  milliseconds: number;
}

const GOLD = '#fc4';

function rippleOf({ result, columns }: Snake, hasBeatenBest: boolean): Ripple {
  if (result === 'loss') return { color: '#e5392d', cells: 6, milliseconds: 500 };
  if (result || hasBeatenBest) return { color: GOLD, cells: 3 * columns, milliseconds: 900 };
  return { color: GOLD, cells: 3, milliseconds: 350 };
}

function spread(ring: Element | null, from: Cell, { color, cells, milliseconds }: Ripple): void {
  const translate = `${from.x * 100}% ${from.y * 100}%`;
  ring?.animate(
    {
      translate: [translate, translate],
      color: [color, color],
      scale: [1, cells],
      opacity: [0.9, 0],
    },
    { duration: milliseconds, easing: 'ease-out' },
  );
}

/** @param hasBeatenBest whether it was this step that beat the best score */
export function showStep(root: ParentNode, game: Snake, head: Cell, hasBeatenBest: boolean): void {
  if (!game.hasJustEaten && !game.result) return;
  spread(root.querySelector('.ring'), head, rippleOf(game, hasBeatenBest));
  if (game.result) return;
  // It grows to its size and no further, as the top bar would cut it off.
  root.querySelector('.score')?.animate({ scale: [0.3, 1] }, { duration: 250, easing: 'ease-out' });
  if (!hasBeatenBest) return;
  root.querySelector('.cheer')?.animate({ opacity: [0, 0.9, 0.9, 0.9, 0] }, 1400);
}
