import type { Color, Gomoku, Stone } from '../gomoku.js';
import { columnName } from '../points.js';

const initialOf = (color: Color): string => color[0].toUpperCase();
const valueOf = ({ x, y }: Stone): string => `[${columnName(x)}${columnName(y)}]`;

export function writeSgf({ columns, rows, settings, stones, moves }: Gomoku): string {
  // The standard forbids the `columns:rows` form for a square board.
  const size = columns === rows ? rows : `${columns}:${rows}`;
  let text = `(;FF[4]GM[4]CA[UTF-8]SZ[${size}]RU[${settings.rules}]PL[${initialOf(settings.first)}]`;
  stones.forEach((stone, index) => {
    if (index >= stones.length - moves) text += `;${initialOf(stone.color)}`;
    // Set-up stones come grouped by colour, and a node may name a property only once.
    else if (stone.color !== stones[index - 1]?.color) text += `A${initialOf(stone.color)}`;
    text += valueOf(stone);
  });
  return `${text})\n`;
}
