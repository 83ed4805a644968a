// Only compiled. An expected error that does not come fails the check too.
import type { GomokuEditor } from 'parlor-games/gomoku-editor';
import { type GameOverDetail, GomokuBoard, type SnakeSnapshot } from 'parlor-games';
import { SlidePuzzle } from 'parlor-games/slide-puzzle';

const puzzle: SlidePuzzle = document.createElement('slide-puzzle');
const gomoku: GomokuBoard = document.querySelector('gomoku-board')!;
const snake = document.querySelector('snake-game')!;
document.body.append(puzzle, new GomokuBoard(), new SlidePuzzle());

puzzle.size = 4;
puzzle.winText = undefined;
gomoku.place({ x: 1, y: 2 });
gomoku.addEventListener('problemend', ({ detail }) => detail.solved satisfies boolean);
gomoku.board.info.black satisfies string | undefined;
export const board: SnakeSnapshot = snake.board;
export const plan: number[] | [number, number][] | null = await puzzle.solution();
// @ts-expect-error In swap mode it gives pairs.
export const tiles: number[] | null = await puzzle.solution();

const onOver = ({ detail }: CustomEvent<GameOverDetail>) => detail.record;
puzzle.addEventListener('win', (event) => event.detail.moves.toFixed());
puzzle.addEventListener('error', (event) => event.detail.message.trim());
puzzle.addEventListener('click', (event) => event.clientX);
puzzle.removeEventListener('gameover', onOver);
document.addEventListener('win', (event) => event.detail.moves.toFixed());
window.addEventListener('error', (event) => event.lineno);
window.parlorMessages = { fr: { restart: 'Nouvelle partie' } };

// @ts-expect-error Not a keyword.
gomoku.rules = 'chess';
// @ts-expect-error Not a direction.
snake.turn('north');
// @ts-expect-error Read-only.
puzzle.status = 'over';
// @ts-expect-error Another game's method.
snake.slide(1);
// @ts-expect-error Internal.
puzzle.invalidate();
// @ts-expect-error Not in the detail.
document.addEventListener('win', (event) => event.detail.points);
// @ts-expect-error Not in the detail.
puzzle.addEventListener('error', (event) => event.detail.moves);

const editor: GomokuEditor = document.createElement('gomoku-editor');
editor.load(editor.value.trim());
editor.addEventListener('error', ({ detail }) => detail.message.trim());
// @ts-expect-error The editor knows no such rules.
editor.rules = 'caro';
