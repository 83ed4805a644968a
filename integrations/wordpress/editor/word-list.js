import { inWords } from './wording.js';
import { CheckboxControl, Fragment, h, SelectControl, translate } from './wordpress.js';

const MODES = { '': 'Automatic', all: 'All', none: 'None', some: 'Only these' };

/** An attribute that is `none`, perhaps `all`, or some of the game's words for it. */
function WordList({ words, modes, label, value = '', set }) {
  const mode = modes.includes(value) ? value : 'some';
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
      options: modes.map((one) => ({ value: one, label: translate(MODES[one]) })),
      onChange: (next) => set(next === 'some' ? words[0] : next || undefined),
    }),
    mode === 'some' && h('div', { className: 'parlor-pair' }, words.map(checkbox)),
  );
}

export const Buttons = (field) =>
  h(WordList, { ...field, words: field.game.controls, modes: ['', 'all', 'none', 'some'] });

export const Counters = (field) =>
  h(WordList, { ...field, words: field.game.counters, modes: ['', 'none', 'some'] });
