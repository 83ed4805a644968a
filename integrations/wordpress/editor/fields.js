// The plain controls, which the others are made of.
import { inWords, nameOfLanguage } from './wording.js';
import { h, SelectControl, TextareaControl, TextControl } from './wordpress.js';

export const inputProps = ({ attribute, label, value = '', set }) => ({
  label,
  value,
  placeholder: attribute.default,
  onChange: (text) => set(text || undefined),
});

export const Line = (field) => h(TextControl, inputProps(field));
export const Lines = (field) => h(TextareaControl, { ...inputProps(field), rows: 3 });

export function Choice(field) {
  const { attribute, unset, words = attribute.keywords } = field;
  const value = !unset && field.value === attribute.default ? undefined : field.value;
  const labelOf = attribute.name === 'lang' ? nameOfLanguage : inWords;
  const listed = words.filter((word) => unset || word !== attribute.default);
  const options = [
    { value: '', label: unset ?? inWords(attribute.default) },
    ...listed.map((word) => ({ value: word, label: labelOf(word) })),
  ];
  // A saved block may hold a value that the list does not offer.
  if (value && !listed.includes(value)) options.push({ value, label: value });
  return h(SelectControl, { ...inputProps({ ...field, value }), options });
}
