/** Attribute values by name. An empty one is a bare attribute. */
export type Values = Record<string, string>;

/** By tag, then by title. The builder starts on the first. Their boards suit a phone. */
export const PRESETS: Record<string, Record<string, Values>> = {
  'slide-puzzle': {
    Classic: {},
    'Quick prize': { 'shuffle-moves': '16', 'win-text': 'Your code is HELLO' },
    Daily: { size: '4', seed: 'daily', persist: '' },
  },
  'gomoku-board': {
    'Against the computer': { size: '15', width: '480', rules: 'freestyle', opponent: 'white' },
    'Two players': { size: '15', width: '480' },
    Diagram: { size: '15', width: '480', readonly: '', position: 'h8 i9 h9 h7 i8 g8 j7' },
  },
  'snake-game': {
    Classic: { size: '20x15', width: '480' },
    'Race to ten': { size: '20x15', width: '480', target: '10', 'win-text': 'Well fed!' },
    'Rock garden': { size: '20x15', width: '480', edges: 'wrap', foods: '3', obstacles: '14' },
  },
};
