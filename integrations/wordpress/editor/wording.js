// How the sidebar words and groups what the manifest lists. An attribute that is missing here
// still gets a control: in the first panel, under its own name and description.

/** Each panel's attributes, in order. */
export const PANELS = {
  Game: 'mode size rules opponent level first speed target edges foods obstacles',
  Picture: 'image alt caption ratio image-position series',
  Appearance: 'width numbers coordinates borders reference',
  'Starting position': 'position src readonly show-move shuffle-moves gap tiles seed',
  Prize: 'win-text win-href win-label',
  'Player options': 'persist controls lang autofocus id',
};

/** A writer needs other words than a programmer for some. `unset` names the absence of a value. */
const FIELDS = {
  size: { help: 'Columns alone make a square grid.' },
  rules: { unset: 'Automatic' },
  opponent: { label: 'Computer plays', unset: 'Neither: two people', help: '' },
  level: { label: 'Computer’s level', help: '' },
  first: { label: 'First move', unset: 'As the rules say', help: '' },
  target: { label: 'Winning score', help: 'Left empty, only a full board wins.' },
  image: { label: 'Or a picture’s address' },
  ratio: { label: 'Shape' },
  'image-position': { label: 'Part to keep' },
  caption: { help: 'Shown once the picture is whole.' },
  series: { help: 'Needs the shortcode, with the pictures inside it.' },
  alt: { label: 'Alternative text' },
  width: { help: 'On a narrower screen the game shrinks to fit.' },
  numbers: { help: '' },
  coordinates: { help: '' },
  borders: { label: 'Bevelled edges', help: '' },
  reference: { label: 'Small finished picture', help: '' },
  position: { label: 'Moves or game text' },
  src: { label: 'Game file’s address' },
  readonly: { label: 'Diagram' },
  'show-move': { label: 'Open at move' },
  gap: { help: '' },
  'win-text': {
    label: 'Message',
    help: 'Shown on a win. It is no secret: it is in the page’s source.',
  },
  'win-href': { label: 'Link', help: '' },
  'win-label': { label: 'Link text', help: '' },
  persist: {
    label: 'Remember progress',
    help: 'Keeps the game and the best result in the reader’s browser.',
  },
  controls: {
    label: 'Buttons',
    help: 'Automatic hides those that would undo your settings or give away a prize.',
  },
  lang: { label: 'Language', unset: 'As the site', help: '' },
  autofocus: { label: 'Focus at once' },
  id: { label: 'HTML anchor' },
};

const WORDS = { en: 'English', 'zh-Hans': '简体中文', 'zh-Hant': '繁體中文' };

export const inWords = (name) =>
  WORDS[name] ?? name[0].toUpperCase() + name.slice(1).replaceAll('-', ' ');

export const wordingOf = ({ name, description, default: initial }) => ({
  label: inWords(name),
  help: description,
  unset: initial ? `Default (${inWords(initial).toLowerCase()})` : 'Default',
  ...FIELDS[name],
});
