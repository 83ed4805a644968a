import type { Color } from '../settings.js';
import type { GameInfo, Shape, Stroke } from '../tree/tree.js';

// What each SGF property stands for, for the reader and the writer alike.

export const MOVE_NAMES = new Map<string, Color>([
  ['B', 'black'],
  ['W', 'white'],
]);

export const SET_UP_NAMES = new Map<string, Color | null>([
  ['AB', 'black'],
  ['AW', 'white'],
  ['AE', null],
]);

export const SHAPE_NAMES = new Map<string, Shape>([
  ['TR', 'triangle'],
  ['SQ', 'square'],
  ['CR', 'circle'],
  ['MA', 'cross'],
]);

export const STROKE_NAMES = new Map<string, Stroke['kind']>([
  ['AR', 'arrow'],
  ['LN', 'line'],
]);

export const INFO_NAMES = new Map<string, keyof GameInfo>([
  ['GN', 'title'],
  ['PB', 'black'],
  ['BR', 'blackRank'],
  ['PW', 'white'],
  ['WR', 'whiteRank'],
  ['EV', 'event'],
  ['RO', 'round'],
  ['PC', 'place'],
  ['DT', 'date'],
  ['RE', 'result'],
  ['GC', 'summary'],
]);
