import { html, type TemplateResult } from 'lit/html.js';
import type { Color, Gomoku } from '../../core/gomoku/gomoku.js';
import { nameOf } from '../../core/gomoku/points.js';
import { cellOf } from '../../core/grid.js';
import type { Translate } from '../shared/messages.js';
import type { Scene } from './painter.js';

/** Words with a small stone before them. */
export const withStone = (color: Color, words: unknown, isThinking = false): TemplateResult =>
  html`<span class="stone ${color} ${isThinking ? 'thinking' : ''}">${words}</span>`;

/** A point as a screen reader says it, such as "h8 Black 3". */
export function describePoint(
  game: Gomoku,
  { marks }: Scene,
  index: number,
  text: Translate,
): string {
  const { color, isGhost, isForbidden, text: label } = marks.get(index) ?? {};
  return [
    nameOf(game, cellOf(game, index)),
    !isGhost && color && text(color),
    isForbidden && text('forbidden'),
    label,
  ]
    .filter(Boolean)
    .join(' ');
}
