// How the sidebar words and groups a game's attributes. An attribute that is missing here still
// gets a control: under Advanced, with its own name and description.
import { __ } from '@wordpress/i18n';
import type { Attribute } from '../../catalog.js';
import { inWords, isListedWord } from './words.js';

interface Panel {
  title: string;
  /** Of its attributes, in order. */
  names: string[];
}

interface Wording {
  label: string;
  help?: string;
  /** The name of the choice that leaves the attribute out. */
  unset?: string;
}

/** The attributes that most authors want, by game. They make the first panel. */
const MAIN_ATTRIBUTES: Partial<Record<string, string[]>> = {
  'slide-puzzle': ['image', 'series', 'size', 'mode'],
  'gomoku-board': ['position', 'readonly', 'problem', 'opponent', 'src'],
  'snake-game': ['food-image', 'target', 'win-code', 'heading', 'size'],
};

export const panelsOf = (tag: string): Panel[] => [
  { title: __('Game', 'parlor-games'), names: MAIN_ATTRIBUTES[tag] ?? ['size'] },
  {
    title: __('Picture', 'parlor-games'),
    names: ['image', 'alt', 'caption', 'ratio', 'image-position'],
  },
  {
    title: __('Rules', 'parlor-games'),
    names: ['size', 'rules', 'level', 'opening-rule', 'goal', 'speed', 'edges', 'obstacles'],
  },
  {
    title: __('Prize', 'parlor-games'),
    names: ['win-text', 'win-code', 'win-href', 'win-label', 'win-until'],
  },
  {
    title: __('Appearance', 'parlor-games'),
    names: ['skin', 'accent', 'colors', 'heading', 'intro', 'width', 'numbers', 'coordinates'],
  },
  {
    title: __('Starting position', 'parlor-games'),
    names: ['show-move', 'marks', 'view', 'explore', 'shuffle-moves', 'series', 'seed', 'since'],
  },
  { title: __('Player options', 'parlor-games'), names: ['persist', 'sound'] },
];

/** For attributes whose own name says too little to an author. */
const FIELDS: Partial<Record<string, Partial<Wording>>> = {
  size: { help: __('Columns alone make a square grid.', 'parlor-games') },
  rules: { unset: __('Automatic', 'parlor-games') },
  opponent: {
    label: __('Computer plays', 'parlor-games'),
    unset: __('Neither: two people', 'parlor-games'),
  },
  level: { label: __('Computer’s level', 'parlor-games') },
  'opening-rule': { label: __('Opening rule', 'parlor-games') },
  first: { label: __('First move', 'parlor-games'), unset: __('As the rules say', 'parlor-games') },
  target: {
    label: __('Winning score', 'parlor-games'),
    help: __('Left empty, only a full board wins.', 'parlor-games'),
  },
  image: { label: __('Or a picture’s address', 'parlor-games') },
  ratio: { label: __('Shape', 'parlor-games'), unset: __('Square tiles', 'parlor-games') },
  'image-position': { label: __('Part to keep', 'parlor-games') },
  caption: { help: __('Shown once the picture is whole.', 'parlor-games') },
  series: { unset: __('One picture', 'parlor-games') },
  'food-image': { label: __('Food: an emoji or a picture’s address', 'parlor-games') },
  colors: { label: __('Colours of the board', 'parlor-games') },
  accent: { label: __('Accent colour', 'parlor-games') },
  since: {
    label: __('First day', 'parlor-games'),
    help: __('Of a daily game. Readers can play every day since.', 'parlor-games'),
  },
  goal: { label: __('Problem’s goal', 'parlor-games') },
  encoding: {
    label: __('Game file’s encoding', 'parlor-games'),
    help: __('As in `gb18030`, for a file that is not UTF-8.', 'parlor-games'),
  },
  name: { label: __('Field name in a form', 'parlor-games') },
  required: { label: __('The form needs a win', 'parlor-games') },
  fit: { label: __('Fit to', 'parlor-games') },
  game: { label: __('Game in the file', 'parlor-games') },
  marks: { help: __('As in `triangle:h8,i9 A:j10`.', 'parlor-games') },
  view: {
    label: __('Part of the board', 'parlor-games'),
    help: __('As in `a1:h8`.', 'parlor-games'),
  },
  explore: { label: __('Let readers try moves', 'parlor-games') },
  'shuffle-moves': { help: __('A small number makes an easy puzzle.', 'parlor-games') },
  tiles: { help: __('As in `1 2 3 4 5 6 0 7 8`.', 'parlor-games') },
  seed: {
    help: __(
      'The same text gives the same game. `daily` gives a new one each day.',
      'parlor-games',
    ),
  },
  'win-code': { label: __('Prize code', 'parlor-games') },
  track: {
    label: __('Report to analytics', 'parlor-games'),
    help: __(
      'Hands starts and results to the analytics that your site already has.',
      'parlor-games',
    ),
  },
  alt: { label: __('Alternative text', 'parlor-games') },
  width: { help: __('On a narrower screen the game shrinks to fit.', 'parlor-games') },
  borders: { label: __('Bevelled edges', 'parlor-games') },
  reference: { label: __('Small finished picture', 'parlor-games') },
  position: { label: __('Moves or game text', 'parlor-games') },
  src: { label: __('Game file’s address', 'parlor-games') },
  readonly: { label: __('Diagram', 'parlor-games') },
  'show-move': { label: __('Open at move', 'parlor-games') },
  'win-text': {
    label: __('Message', 'parlor-games'),
    help: __('Shown on a win. It is no secret: it is in the page’s source.', 'parlor-games'),
  },
  'win-href': { label: __('Link', 'parlor-games') },
  'win-label': { label: __('Link text', 'parlor-games') },
  'win-until': { label: __('Last day', 'parlor-games') },
  persist: {
    label: __('Remember progress', 'parlor-games'),
    help: __('Keeps the game and the best result in the reader’s browser.', 'parlor-games'),
  },
  controls: {
    label: __('Buttons', 'parlor-games'),
    help: __(
      'Automatic hides those that would undo your settings or give away a prize.',
      'parlor-games',
    ),
  },
  lang: { label: __('Language', 'parlor-games'), unset: __('As the site', 'parlor-games') },
  autofocus: { label: __('Focus at once', 'parlor-games') },
  id: { label: __('HTML anchor', 'parlor-games') },
};

export const hasLabel = (name: string): boolean =>
  FIELDS[name]?.label !== undefined || isListedWord(name);

export function wordingOf(attribute: Attribute): Wording {
  const { name, description } = attribute;
  const { label = inWords(name), help, unset } = FIELDS[name] ?? {};
  return {
    label,
    help: name in FIELDS || isListedWord(name) ? help : description,
    unset: unset ?? (attribute.default ? undefined : __('Default', 'parlor-games')),
  };
}
