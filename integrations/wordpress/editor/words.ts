import { __ } from '@wordpress/i18n';

/** The names of attributes, keywords, controls, counters and skins, as the sidebar shows them. */
const WORDS: Partial<Record<string, string>> = {
  archive: __('Past games', 'parlor-games'),
  auto: __('As the picture', 'parlor-games'),
  best: __('Best', 'parlor-games'),
  black: __('Black', 'parlor-games'),
  board: __('Board', 'parlor-games'),
  borders: __('Borders', 'parlor-games'),
  'bottom-left': __('Bottom left', 'parlor-games'),
  'bottom-right': __('Bottom right', 'parlor-games'),
  candy: __('Candy', 'parlor-games'),
  caption: __('Caption', 'parlor-games'),
  casual: __('Casual', 'parlor-games'),
  classic: __('Classic', 'parlor-games'),
  analysis: __('Analysis', 'parlor-games'),
  computer: __('Whichever moves second', 'parlor-games'),
  contrast: __('Contrast', 'parlor-games'),
  coordinates: __('Coordinates', 'parlor-games'),
  counters: __('Counters', 'parlor-games'),
  daily: __('One a day', 'parlor-games'),
  edges: __('Edges', 'parlor-games'),
  food: __('Food', 'parlor-games'),
  foods: __('Foods', 'parlor-games'),
  fours: __('Fours only', 'parlor-games'),
  freestyle: __('Freestyle', 'parlor-games'),
  fullscreen: __('Fullscreen', 'parlor-games'),
  gap: __('Gap', 'parlor-games'),
  ghost: __('Ghost', 'parlor-games'),
  heading: __('Heading', 'parlor-games'),
  hint: __('Hint', 'parlor-games'),
  intro: __('Intro', 'parlor-games'),
  invite: __('Invite', 'parlor-games'),
  level: __('Level', 'parlor-games'),
  line: __('Line', 'parlor-games'),
  marks: __('Marks', 'parlor-games'),
  mode: __('Mode', 'parlor-games'),
  moves: __('Moves', 'parlor-games'),
  next: __('The next after each win', 'parlor-games'),
  none: __('None', 'parlor-games'),
  numbers: __('Numbers', 'parlor-games'),
  obstacles: __('Obstacles', 'parlor-games'),
  off: __('Off', 'parlor-games'),
  on: __('On', 'parlor-games'),
  open: __('Open', 'parlor-games'),
  opponent: __('Opponent', 'parlor-games'),
  paper: __('Paper', 'parlor-games'),
  pause: __('Pause', 'parlor-games'),
  picture: __('Picture', 'parlor-games'),
  problem: __('Problem', 'parlor-games'),
  renju: __('Renju', 'parlor-games'),
  replay: __('Replay', 'parlor-games'),
  restart: __('Restart', 'parlor-games'),
  review: __('Review', 'parlor-games'),
  rules: __('Rules', 'parlor-games'),
  save: __('Save', 'parlor-games'),
  score: __('Score', 'parlor-games'),
  screen: __('Screen', 'parlor-games'),
  seed: __('Seed', 'parlor-games'),
  series: __('Series', 'parlor-games'),
  share: __('Share', 'parlor-games'),
  'shuffle-moves': __('Shuffle moves', 'parlor-games'),
  size: __('Size', 'parlor-games'),
  skin: __('Skin', 'parlor-games'),
  slate: __('Slate', 'parlor-games'),
  slide: __('Slide', 'parlor-games'),
  snake: __('Snake', 'parlor-games'),
  solve: __('Solve', 'parlor-games'),
  sound: __('Sound', 'parlor-games'),
  variant: __('Variant', 'parlor-games'),
  speed: __('Speed', 'parlor-games'),
  standard: __('Standard', 'parlor-games'),
  stats: __('Stats', 'parlor-games'),
  swap: __('Swap', 'parlor-games'),
  swap2: __('Swap2', 'parlor-games'),
  tile: __('Tile', 'parlor-games'),
  tiles: __('Tiles', 'parlor-games'),
  time: __('Time', 'parlor-games'),
  transfer: __('Move my progress', 'parlor-games'),
  'top-left': __('Top left', 'parlor-games'),
  'top-right': __('Top right', 'parlor-games'),
  undo: __('Undo', 'parlor-games'),
  wall: __('Wall', 'parlor-games'),
  white: __('White', 'parlor-games'),
  width: __('Width', 'parlor-games'),
  win: __('Any win', 'parlor-games'),
  wrap: __('Wrap', 'parlor-games'),
};

const capitalised = (name: string): string =>
  name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');

export const isListedWord = (name: string): boolean => name in WORDS;

/** A name that is not listed is still looked up, though translation tools cannot find it. */
export const inWords = (name: string): string =>
  WORDS[name] ?? __(capitalised(name), 'parlor-games');

const NAMES_OF_LANGUAGES: Partial<Record<string, string>> = {
  'zh-Hans': '简体中文',
  'zh-Hant': '繁體中文',
};

/** A language's name in that language. */
export const nameOfLanguage = (tag: string): string =>
  NAMES_OF_LANGUAGES[tag] ?? new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
