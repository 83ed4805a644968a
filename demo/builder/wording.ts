// Only looks: an attribute that is missing here gets a control all the same, in the first group.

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
    'lang',
  ],
  Prize: ['win-text', 'win-href', 'win-label'],
  'Starting position': [
    'seed',
    'tiles',
    'gap',
    'first',
    'position',
    'src',
    'readonly',
    'show-move',
  ],
  Behaviour: ['controls', 'persist', 'autofocus', 'id'],
};

export const groupOf = (name: string): string =>
  Object.keys(GROUPS).find((group) => GROUPS[group].includes(name)) ?? 'Game';

const LABELS: Record<string, string> = {
  image: 'Picture',
  alt: 'Description',
  ratio: 'Shape',
  'image-position': 'Part to keep',
  id: 'Name',
  lang: 'Language',
  'shuffle-moves': 'Easy shuffle',
  'win-text': 'Message',
  'win-href': 'Link',
  'win-label': 'Link text',
  first: 'First move',
  src: 'Game file',
  readonly: 'Diagram',
  'show-move': 'Open at move',
  persist: 'Remember the game',
  autofocus: 'Take the keyboard',
  'zh-Hans': '简体中文',
  'zh-Hant': '繁體中文',
  en: 'English',
};

/** The words for an attribute or a keyword. */
export const labelOf = (name: string): string =>
  LABELS[name] ?? name[0].toUpperCase() + name.slice(1).replaceAll('-', ' ');
