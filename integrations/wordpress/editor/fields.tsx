// The plain controls, which the others are made of.
import { SelectControl, TextareaControl, TextControl } from '@wordpress/components';
import type { FieldProps } from './types.js';
import { inWords, nameOfLanguage } from './words.js';

export const inputProps = ({ attribute, label, value = '', set }: FieldProps) => ({
  label,
  value,
  placeholder: attribute.default,
  onChange: (text?: string) => set(text || undefined),
});

export const Line = (field: FieldProps) => <TextControl {...inputProps(field)} />;
export const Lines = (field: FieldProps) => <TextareaControl {...inputProps(field)} rows={3} />;

export function Choice(field: FieldProps & { words?: string[] }) {
  const { attribute, unset, words = attribute.keywords ?? [] } = field;
  const value = !unset && field.value === attribute.default ? undefined : field.value;
  const labelOf = attribute.name === 'lang' ? nameOfLanguage : inWords;
  const listed = words.filter((word) => unset || word !== attribute.default);
  const options = [
    { value: '', label: unset ?? inWords(attribute.default ?? '') },
    ...listed.map((word) => ({ value: word, label: labelOf(word) })),
  ];
  // A saved block may hold a value that the list does not offer.
  if (value && !listed.includes(value)) options.push({ value, label: value });
  return <SelectControl {...inputProps({ ...field, value })} options={options} />;
}
