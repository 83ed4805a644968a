import { type Skins, skinStyles } from '../templates/skins.js';

export const SKINS: Skins<'board' | 'line' | 'snake' | 'food'> = {
  classic: {
    board: { light: '#e6f0d5', dark: '#20332a' },
    line: { light: '#5c7350', dark: '#6f8a72' },
    snake: { light: '#289554', dark: '#62d685' },
    food: '#ee4b3e',
  },
  paper: {
    board: { light: '#f8f1e1', dark: '#2e2922' },
    line: { light: '#4a4034', dark: '#a3957c' },
    snake: { light: '#5b5144', dark: '#eadfc6' },
    food: { light: '#c2402a', dark: '#ef7b5c' },
  },
  slate: {
    board: { light: '#2c3747', dark: '#1e2733' },
    line: { light: '#7d8ea6', dark: '#6b7d96' },
    snake: '#7cc7f5',
    food: '#ffb547',
  },
  candy: {
    board: { light: '#ffe9f3', dark: '#3a1d3d' },
    line: { light: '#d9508f', dark: '#c9629c' },
    snake: { light: '#8a5cf0', dark: '#7fe8cf' },
    food: { light: '#ea2f5e', dark: '#ff7a9c' },
  },
  contrast: {
    board: { light: '#ffffff', dark: '#000000' },
    line: { light: '#000000', dark: '#ffffff' },
    snake: { light: '#0030b8', dark: '#ffe600' },
    food: { light: '#c40000', dark: '#ff6b6b' },
  },
};

export const skins = skinStyles(SKINS);
