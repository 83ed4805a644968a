// Only compiled, and without the DOM's types.
import { Gomoku, Puzzle, Snake, type Verdict, verify } from 'parlor-games/core';

export const verdict: Verdict = verify('a record');
export const checked: Verdict = verify('a record', { game: 'slide-puzzle', size: 4 });
export const tiles: number[] = new Puzzle({ size: 4 }, 'seed').tiles;
export const winner: 'black' | 'white' | null = new Gomoku({ rules: 'renju' }).winner;

// @ts-expect-error A record is text.
verify(3);
// @ts-expect-error Internal.
void new Snake().trail;
