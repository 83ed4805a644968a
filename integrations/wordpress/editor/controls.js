// Each control gets an attribute's `value` as text, and `set`, which takes text or `undefined`.
import { Buttons } from './buttons.js';
import { Picture } from './picture.js';
import { inWords } from './wording.js';
import {
  h,
  RangeControl,
  SelectControl,
  switchWords,
  TextareaControl,
  TextControl,
  ToggleControl,
  UnitControl,
} from './wordpress.js';

const inputProps = ({ attribute, label, value = '', set }) => ({
  label,
  value,
  placeholder: attribute.default,
  onChange: (text) => set(text || undefined),
});

const Line = (field) => h(TextControl, inputProps(field));
const Lines = (field) => h(TextareaControl, { ...inputProps(field), rows: 3 });

function Count(field) {
  const { least = 0, most } = field.attribute.limits ?? {};
  return h(TextControl, { ...inputProps(field), type: 'number', min: least, max: most });
}

const UNITS = ['px', '%', 'em'].map((unit) => ({ value: unit, label: unit }));
const Width = (field) => h(UnitControl, { ...inputProps(field), units: UNITS, min: 1 });

function Choice(field) {
  const words = field.attribute.keywords.map((value) => ({ value, label: inWords(value) }));
  const options = [{ value: '', label: field.unset }, ...words];
  return h(SelectControl, { ...inputProps(field), options });
}

/** On while the attribute is there. */
const Flag = ({ label, value, set }) =>
  h(ToggleControl, {
    label,
    checked: value !== undefined,
    onChange: (isOn) => set(isOn ? '' : undefined),
  });

/** `on` or `off`. A diagram turns its switches on by itself. */
function Switch({ attribute, label, value, values, set }) {
  const isOnByDefault = attribute.default === 'on' || 'readonly' in values;
  return h(ToggleControl, {
    label,
    checked: value === undefined ? isOnByDefault : !switchWords.off.includes(value),
    onChange(isOn) {
      const word = isOn ? 'on' : 'off';
      set(isOn === isOnByDefault ? undefined : word);
    },
  });
}

const hasFewValues = ({ limits }) => limits !== undefined && limits.most - limits.least < 10;

function Slider({ attribute, label, value, set }) {
  return h(RangeControl, {
    label,
    min: attribute.limits.least,
    max: attribute.limits.most,
    value: Number(value ?? attribute.default),
    allowReset: true,
    onChange: (number) => set(number?.toString()),
  });
}

function Size({ game: { grid }, value = '', set }) {
  const [columns, rows = ''] = value.split('x');
  const side = (label, text, placeholder, onChange) => {
    const bounds = { type: 'number', min: grid.leastSide, max: grid.mostSide };
    return h(TextControl, { ...bounds, label, value: text, placeholder, onChange });
  };
  const setSides = (across, down) => set(down ? `${across}x${down}` : across || undefined);
  return h(
    'div',
    { className: 'parlor-pair' },
    side('Columns', columns, 'Auto', (text) => setSides(text, rows)),
    side('Rows', rows, columns || 'Auto', (text) => setSides(columns || `${grid.columns}`, text)),
  );
}

const BY_NAME = {
  size: Size,
  width: Width,
  image: Picture,
  controls: Buttons,
  position: Lines,
  'win-text': Lines,
  seed: Line,
};

export function controlFor(attribute) {
  const { name, type, keywords, isFlag } = attribute;
  if (BY_NAME[name]) return BY_NAME[name];
  // A switch cannot offer a third word.
  if (keywords?.length > 2) return Choice;
  if (isFlag) return keywords?.includes('off') ? Switch : Flag;
  if (keywords) return Choice;
  if (/\bnumber\b/.test(type)) return hasFewValues(attribute) ? Slider : Count;
  return Line;
}
