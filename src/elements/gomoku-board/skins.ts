import { type Skins, skinStyles } from '../templates/skins.js';

export const SKINS: Skins<'board' | 'line' | 'black' | 'white'> = {
  classic: {
    board: { light: '#e9bf7c', dark: '#d2a462' },
    line: '#4a3012',
    black: '#1c1d21',
    white: '#f6f3ec',
  },
  paper: {
    board: { light: '#f4ecd8', dark: '#cfc4aa' },
    line: '#3d352a',
    black: '#1f1b16',
    white: '#ffffff',
  },
  slate: {
    board: { light: '#93a5ba', dark: '#7b8ea5' },
    line: '#141c28',
    black: '#10151c',
    white: '#f5f9ff',
  },
  candy: {
    board: { light: '#ffc4de', dark: '#e59cc0' },
    line: '#73204c',
    black: '#3b1458',
    white: '#ffffff',
  },
  contrast: { board: '#d6a500', line: '#000000', black: '#000000', white: '#ffffff' },
};

export const skins = skinStyles(SKINS);
