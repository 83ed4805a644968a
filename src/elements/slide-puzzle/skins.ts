import { type Skins, skinStyles } from '../templates/skins.js';

export const SKINS: Skins<'board' | 'tile'> = {
  classic: {
    board: { light: '#2c2f3a', dark: '#08090c' },
    tile: { light: '#f6efe2', dark: '#d9d2c5' },
  },
  paper: {
    board: { light: '#6b5a40', dark: '#3a3126' },
    tile: { light: '#fffaf0', dark: '#e8dfca' },
  },
  slate: {
    board: { light: '#44566f', dark: '#2b394d' },
    tile: { light: '#e8eef6', dark: '#c9d4e3' },
  },
  candy: {
    board: { light: '#6d1f52', dark: '#4a1439' },
    tile: { light: '#fff5fa', dark: '#ffdcec' },
  },
  contrast: { board: '#000000', tile: '#ffffff' },
};

export const skins = skinStyles(SKINS);
