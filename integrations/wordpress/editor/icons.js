import { h } from './wordpress.js';

const disc = (x, y, radius) => `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;

/** On a grid of 24, in the weight of WordPress's own icons. */
const DRAWINGS = {
  'slide-puzzle': {
    lines: 'M4.5 4.5h6v6h-6zM4.5 13.5h6v6h-6zM16.5 14v5.5M14 17l2.5 2.5L19 17',
    solids: 'M12.75 3.75h7.5v7.5h-7.5z',
  },
  'gomoku-board': {
    lines: `${disc(16.75, 7.25, 3.25)}${disc(7.25, 16.75, 3.25)}`,
    solids: `${disc(7.25, 7.25, 4)}${disc(16.75, 16.75, 4)}`,
  },
  'snake-game': {
    lines: 'M4 19h12.5a3.5 3.5 0 0 0 0-7h-9a3.25 3.25 0 0 1 0-6.5H11',
    solids: `${disc(12, 5.5, 2.5)}${disc(19, 5.5, 1.5)}`,
  },
};

export function iconOf(tag) {
  if (!DRAWINGS[tag]) return 'games';
  const { lines, solids } = DRAWINGS[tag];
  return h(
    'svg',
    { viewBox: '0 0 24 24' },
    h('path', { d: lines, fill: 'none', stroke: 'currentColor', strokeWidth: 1.5 }),
    h('path', { d: solids }),
  );
}
