import type { Game } from '../../catalog.js';

/** The game's own icon, or else the Dashicon for games. */
export function iconOf({ icon }: Game) {
  if (!icon) return 'games';
  return (
    <svg viewBox="0 0 24 24">
      <path d={icon.lines} fill="none" stroke="currentColor" strokeWidth={1.5} />
      <path d={icon.solids} />
    </svg>
  );
}
