import { define } from '../elements/base/define.js';
import { SlidePuzzle } from '../elements/slide-puzzle/slide-puzzle.js';

export { SlidePuzzle, type PuzzleSnapshot } from '../elements/slide-puzzle/slide-puzzle.js';
export type * from './details.js';

define('slide-puzzle', SlidePuzzle, 'image');

declare global {
  interface HTMLElementTagNameMap {
    'slide-puzzle': SlidePuzzle;
  }
}
