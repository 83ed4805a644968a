import { pointIn } from '../../../core/gomoku/area.js';
import { nameOf } from '../../../core/gomoku/points.js';
import type { GomokuState } from './state.js';

export function hintText({ say, shown, board }: GomokuState): string | undefined {
  const { hinted } = board.computer;
  return hinted && say('hintPoint', { point: nameOf(shown.size, hinted) });
}

/** The answer to what the reader has just done: a first tap, a refused point or a hint. */
export function adviceOf(state: GomokuState): string | undefined {
  const { say, shown, area, aim, refused } = state;
  if (aim.kind === 'aimed') {
    return say('aimed', { point: nameOf(shown.size, pointIn(area, aim.point)) });
  }
  return refused?.reason ? say(refused.reason) : hintText(state);
}
