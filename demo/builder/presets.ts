import catalog from 'virtual:catalog';
import type { Start } from '../../integrations/starts.js';

export type Preset = Omit<Start, 'tag'>;

/** The builder's own, before the ready-made starts that WordPress offers too. Their boards suit a phone. */
const PLAIN_PRESETS: Record<string, Preset[]> = {
  'slide-puzzle': [
    { name: 'puzzle', title: 'Classic', description: 'Your picture, cut into tiles.', values: {} },
    {
      name: 'quick-prize',
      title: 'Quick prize',
      description: 'A short puzzle with a message for the winner.',
      values: { 'shuffle-moves': '16', 'win-text': 'Your code is HELLO' },
    },
    {
      name: 'daily',
      title: 'Daily',
      description: 'One picture, shuffled anew each day, and the same for everyone.',
      values: { size: '4', seed: 'daily', persist: '' },
    },
  ],
  'gomoku-board': [
    {
      name: 'computer',
      title: 'Against the computer',
      description: 'The reader plays Black, and five in a row wins.',
      values: { size: '15', width: '480', rules: 'freestyle', opponent: 'white' },
    },
    {
      name: 'two-players',
      title: 'Two players',
      description: 'At one screen, or by sending each other a link.',
      values: { size: '15', width: '480' },
    },
  ],
  'snake-game': [
    {
      name: 'snake',
      title: 'Classic',
      description: 'Eat, grow, and keep off the walls.',
      values: { size: '20x15', width: '480' },
    },
    {
      name: 'rock-garden',
      title: 'Rock garden',
      description: 'No walls, but rocks in the way.',
      values: { size: '20x15', width: '480', edges: 'wrap', foods: '3', obstacles: '14' },
    },
    {
      name: 'form-snake',
      title: 'Winners by form',
      description: 'Inside a form of yours, it lets only a winner send the form.',
      values: {
        size: '20x15',
        width: '480',
        target: '10',
        name: 'record',
        required: '',
        persist: '',
      },
    },
  ],
};

/** The settings to show first for each preset. `lang` follows them. */
const LEADING: Record<string, string[]> = {
  puzzle: ['image', 'size', 'mode'],
  'quick-prize': ['image', 'win-text', 'win-code', 'shuffle-moves'],
  daily: ['image', 'size', 'since'],
  'picture-of-the-day': ['series', 'since', 'size', 'mode'],
  'small-children': ['image', 'size', 'caption'],
  computer: ['level', 'rules', 'size'],
  'two-players': ['rules', 'size'],
  diagram: ['position', 'src', 'explore'],
  problem: ['position', 'src', 'rules', 'heading', 'win-text'],
  snake: ['size', 'speed', 'edges'],
  'rock-garden': ['size', 'obstacles', 'foods'],
  'prize-snake': ['win-code', 'target', 'heading', 'food-image', 'accent', 'colors'],
  'form-snake': ['name', 'required', 'target', 'heading'],
};

export const leadingOf = ({ name }: Preset): string[] => [...(LEADING[name] ?? []), 'lang'];

/** The builder starts on the first. */
export const presetsOf = (tag: string): Preset[] => [
  ...(PLAIN_PRESETS[tag] ?? [{ name: tag, title: 'Classic', description: '', values: {} }]),
  ...catalog.starts.filter((start) => start.tag === tag),
];

export const presetNamed = (tag: string, wanted: string): Preset =>
  presetsOf(tag).find(({ name }) => name === wanted) ?? presetsOf(tag)[0];
