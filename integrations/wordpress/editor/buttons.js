import { inWords, UNUSED_CONTROLS } from './wording.js';
import { CheckboxControl, Fragment, h, SelectControl } from './wordpress.js';

const MODES = [
  { value: '', label: 'Automatic' },
  { value: 'all', label: 'All' },
  { value: 'none', label: 'None' },
  { value: 'some', label: 'Only these' },
];

/** The description spells out the words that `controls` takes, as its longest piece of code. */
function wordsOf(tag, { description }) {
  const pieces = description.match(/`.*?`/g).map((code) => code.match(/\w+/g));
  const [words] = pieces.sort((one, other) => other.length - one.length);
  return words.filter((word) => !UNUSED_CONTROLS[tag]?.split(' ').includes(word));
}

/** The `controls` attribute. */
export function Buttons({ tag, attribute, label, value = '', set }) {
  const words = wordsOf(tag, attribute);
  const mode = MODES.some((one) => one.value === value) ? value : 'some';
  const chosen = value.split(' ');
  const checkbox = (word) =>
    h(CheckboxControl, {
      key: word,
      label: inWords(word),
      checked: chosen.includes(word),
      onChange: (isChosen) =>
        set(
          words.filter((one) => (one === word ? isChosen : chosen.includes(one))).join(' ') ||
            'none',
        ),
    });
  return h(
    Fragment,
    null,
    h(SelectControl, {
      label,
      value: mode,
      options: MODES,
      onChange: (next) => set(next === 'some' ? words[0] : next || undefined),
    }),
    mode === 'some' && h('div', { className: 'parlor-pair' }, words.map(checkbox)),
  );
}
