import { games, h } from './wordpress.js';

export function iconOf(tag) {
  if (!games[tag].icon) return 'games';
  const { lines, solids } = games[tag].icon;
  return h(
    'svg',
    { viewBox: '0 0 24 24' },
    h('path', { d: lines, fill: 'none', stroke: 'currentColor', strokeWidth: 1.5 }),
    h('path', { d: solids }),
  );
}
