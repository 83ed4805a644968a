import catalog from 'virtual:catalog';
import type { Values } from '../shared/markup.js';

/** The ready-made starts, which WordPress offers too. */
const startsOf = (game: string): Record<string, Values> =>
  Object.fromEntries(
    catalog.starts.filter(({ tag }) => tag === game).map(({ title, values }) => [title, values]),
  );

/** By tag, then by title. The builder starts on the first. Their boards suit a phone. */
export const PRESETS: Record<string, Record<string, Values>> = {
  'slide-puzzle': {
    Classic: {},
    'Quick prize': { 'shuffle-moves': '16', 'win-text': 'Your code is HELLO' },
    Daily: { size: '4', seed: 'daily', persist: '' },
    ...startsOf('slide-puzzle'),
  },
  'gomoku-board': {
    'Against the computer': { size: '15', width: '480', rules: 'freestyle', opponent: 'white' },
    'Two players': { size: '15', width: '480' },
    ...startsOf('gomoku-board'),
  },
  'snake-game': {
    Classic: { size: '20x15', width: '480' },
    ...startsOf('snake-game'),
    'Rock garden': { size: '20x15', width: '480', edges: 'wrap', foods: '3', obstacles: '14' },
  },
};
