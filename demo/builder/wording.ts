// Labels and grouping. An attribute that is missing here still gets a control, in the first group.

export const GROUPS: Record<string, string[]> = {
  Game: [],
  Look: [
    'width',
    'ratio',
    'image-position',
    'caption',
    'numbers',
    'borders',
    'reference',
    'coordinates',
    'alt',
    'skin',
    'accent',
    'colors',
    'food-image',
    'fit',
  ],
  Prize: ['heading', 'intro', 'win-text', 'win-code', 'win-href', 'win-label', 'win-until'],
  'Starting position': [
    'seed',
    'since',
    'tiles',
    'gap',
    'first',
    'opening-rule',
    'position',
    'src',
    'encoding',
    'readonly',
    'show-move',
    'game',
    'marks',
    'view',
    'explore',
    'problem',
    'goal',
  ],
  'In a form': ['name', 'required'],
  Behaviour: ['controls', 'counters', 'sound', 'track', 'persist', 'autofocus', 'id'],
};

export const groupOf = (name: string): string =>
  Object.keys(GROUPS).find((group) => GROUPS[group].includes(name)) ?? 'Game';

const LABELS: Record<string, string> = {
  image: 'Picture',
  alt: 'Description',
  ratio: 'Shape',
  'image-position': 'Part to keep',
  id: 'Anchor',
  name: 'Name of the form field',
  required: 'Needs a win before it is sent',
  since: 'First day',
  lang: 'Language',
  'shuffle-moves': 'Easy shuffle',
  'win-text': 'Message',
  'win-href': 'Link',
  'win-label': 'Link text',
  'win-until': 'Last day',
  first: 'First move',
  'opening-rule': 'Opening rule',
  src: 'Game file',
  encoding: 'Encoding of the file',
  goal: 'Goal of a problem',
  readonly: 'Diagram',
  'show-move': 'Open at move',
  persist: 'Remember the game',
  autofocus: 'Take the keyboard',
  accent: 'Colour of the buttons',
  colors: 'Colours of the board',
  'food-image': 'Logo or emoji as food',
  'win-code': 'Code',
  game: 'Game in the file',
  view: 'Part of the board',
  explore: 'Let readers try moves',
  track: 'Tell my analytics',
};

/** For the names in `colors`. */
export const COLOR_LABELS: Record<string, string> = {
  line: 'Lines',
  tile: 'Tiles',
  black: 'Black stones',
  white: 'White stones',
};

/** Where the attribute's own description says too little to someone who writes no code. */
export const HELP: Record<string, string> = {
  lang: 'WordPress, Hugo and an iframe on the same site follow the page by themselves. For HTML, choose it here, unless it is English or Chinese.',
  position: 'Draw it, or paste a game: SGF, or moves such as `h8 i9 h9`.',
  since: 'Of a daily game. Readers can look back as far as this day, and a series starts on it.',
  name: 'Put the game inside your `<form>`. A win is then sent under this name, as a record that a server can check.',
  colors: 'Pick any of them, or type CSS colours, as in `board:tan`. The rest follow the skin.',
  required: 'The form asks the reader to win first.',
  series: 'Your pictures or problems take turns, such as one a day.',
};

/** The words for an attribute or a keyword. */
export const labelOf = (name: string): string =>
  LABELS[name] ?? name[0].toUpperCase() + name.slice(1).replaceAll('-', ' ');
