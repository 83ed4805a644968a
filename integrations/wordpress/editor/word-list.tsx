import { CheckboxControl, SelectControl } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import type { FieldProps } from './types.js';
import { inWords } from './words.js';

const MODE_LABELS = {
  '': __('Automatic', 'parlor-games'),
  all: __('All', 'parlor-games'),
  none: __('None', 'parlor-games'),
  some: __('Only these', 'parlor-games'),
};

interface WordListProps extends FieldProps {
  words: string[];
  modes: (keyof typeof MODE_LABELS)[];
}

/** An attribute that is `none`, perhaps `all`, or some of the game's words for it. */
function WordList({ words, modes, label, value = '', set }: WordListProps) {
  const mode = modes.find((one) => one === value) ?? 'some';
  const chosen = value.split(' ');
  const toggle = (word: string, isChosen: boolean) => {
    const next = words.filter((one) => (one === word ? isChosen : chosen.includes(one)));
    set(next.join(' ') || 'none');
  };
  return (
    <>
      <SelectControl
        label={label}
        value={mode}
        options={modes.map((one) => ({ value: one, label: MODE_LABELS[one] }))}
        onChange={(next) => set(next === 'some' ? words[0] : next || undefined)}
      />
      {mode === 'some' && (
        <div className="parlor-pair">
          {words.map((word) => (
            <CheckboxControl
              key={word}
              label={inWords(word)}
              checked={chosen.includes(word)}
              onChange={(isChosen) => toggle(word, isChosen)}
            />
          ))}
        </div>
      )}
    </>
  );
}

export const Buttons = (field: FieldProps) => (
  <WordList {...field} words={field.game.controls} modes={['', 'all', 'none', 'some']} />
);

export const Counters = (field: FieldProps) => (
  <WordList {...field} words={field.game.counters} modes={['', 'none', 'some']} />
);
