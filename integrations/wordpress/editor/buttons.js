import { inWords } from './wording.js';
import { CheckboxControl, Fragment, h, SelectControl, translate } from './wordpress.js';

const MODES = [
  { value: '', label: translate('Automatic') },
  { value: 'all', label: translate('All') },
  { value: 'none', label: translate('None') },
  { value: 'some', label: translate('Only these') },
];

/** The `controls` attribute. */
export function Buttons({ game, label, value = '', set }) {
  const words = game.controls;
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
