// How the sidebar words and groups what the manifest lists. An attribute that is missing here
// still gets a control: in the last panel, under its own name and description.
import { translate } from './wordpress.js';

/** What most people want of each game. It makes the first panel. */
export const LEADING = {
  'slide-puzzle': 'image series size mode',
  'gomoku-board': 'position readonly problem opponent src',
  'snake-game': 'food-image target win-code heading size',
};

/** The other panels' attributes, in order. */
export const PANELS = {
  Picture: 'image alt caption ratio image-position',
  Rules: 'size rules level first speed edges foods obstacles',
  Prize: 'win-text win-code win-href win-label',
  Appearance: 'skin accent heading intro width fit numbers coordinates borders reference counters',
  'Starting position': 'game show-move marks view explore shuffle-moves gap tiles seed',
  'Player options': 'persist sound controls lang track autofocus id',
};

/** A writer needs other words than a programmer for some. `unset` names the absence of a value. */
const FIELDS = {
  size: { help: 'Columns alone make a square grid.' },
  rules: { unset: 'Automatic' },
  opponent: { label: 'Computer plays', unset: 'Neither: two people' },
  level: { label: 'Computer’s level' },
  first: { label: 'First move', unset: 'As the rules say' },
  target: { label: 'Winning score', help: 'Left empty, only a full board wins.' },
  image: { label: 'Or a picture’s address' },
  ratio: { label: 'Shape', unset: 'Square tiles' },
  'image-position': { label: 'Part to keep' },
  caption: { help: 'Shown once the picture is whole.' },
  series: { unset: 'One picture' },
  'food-image': { label: 'Food: an emoji or a picture’s address' },
  accent: { label: 'Accent colour' },
  fit: { label: 'Fit to' },
  game: { label: 'Game in the file' },
  marks: { help: 'As in `triangle:h8,i9 A:j10`.' },
  view: { label: 'Part of the board', help: 'As in `a1:h8`.' },
  explore: { label: 'Let readers try moves' },
  'shuffle-moves': { help: 'A small number makes an easy puzzle.' },
  tiles: { help: 'As in `1 2 3 4 5 6 0 7 8`.' },
  seed: { help: 'The same text gives the same game. `daily` gives a new one each day.' },
  'win-code': { label: 'Prize code' },
  track: {
    label: 'Report to analytics',
    help: 'Hands starts and results to the analytics that your site already has.',
  },
  alt: { label: 'Alternative text' },
  width: { help: 'On a narrower screen the game shrinks to fit.' },
  borders: { label: 'Bevelled edges' },
  reference: { label: 'Small finished picture' },
  position: { label: 'Moves or game text' },
  src: { label: 'Game file’s address' },
  readonly: { label: 'Diagram' },
  'show-move': { label: 'Open at move' },
  'win-text': {
    label: 'Message',
    help: 'Shown on a win. It is no secret: it is in the page’s source.',
  },
  'win-href': { label: 'Link' },
  'win-label': { label: 'Link text' },
  persist: {
    label: 'Remember progress',
    help: 'Keeps the game and the best result in the reader’s browser.',
  },
  controls: {
    label: 'Buttons',
    help: 'Automatic hides those that would undo your settings or give away a prize.',
  },
  lang: { label: 'Language', unset: 'As the site' },
  autofocus: { label: 'Focus at once' },
  id: { label: 'HTML anchor' },
};

/** Words that would mislead if they were only capitalised. */
const WORDS = { auto: 'As the picture', daily: 'One a day', next: 'The next after each win' };

const NAMES_OF_LANGUAGES = { 'zh-Hans': '简体中文', 'zh-Hant': '繁體中文' };

export const inWords = (name) =>
  translate(WORDS[name] ?? name[0].toUpperCase() + name.slice(1).replaceAll('-', ' '));

/** A language in its own words. */
export const nameOfLanguage = (tag) =>
  NAMES_OF_LANGUAGES[tag] ?? new Intl.DisplayNames(tag, { type: 'language' }).of(tag);

export function wordingOf(tag, { name, description, default: initial }) {
  const { label, help, unset = initial ? undefined : 'Default' } = FIELDS[name] ?? {};
  const isPlaced = [LEADING[tag], ...Object.values(PANELS)].join(' ').split(' ').includes(name);
  return {
    label: label ? translate(label) : inWords(name),
    help: isPlaced ? help && translate(help) : description,
    unset: unset && translate(unset),
  };
}
