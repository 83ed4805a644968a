import { define } from '../elements/base/define.js';
import { SlidePuzzle } from '../elements/slide-puzzle/slide-puzzle.js';

export type * from '../elements/base/events.js';
export { SlidePuzzle, type PuzzleSnapshot } from '../elements/slide-puzzle/slide-puzzle.js';

define('slide-puzzle', SlidePuzzle);

declare global {
  interface HTMLElementTagNameMap {
    'slide-puzzle': SlidePuzzle;
  }
}
