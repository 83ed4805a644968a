// Each control gets an attribute's `value` as text, and `set`, which takes text or `undefined`.
import { BoardEditor } from './board-editor.js';
import { Buttons } from './buttons.js';
import { Colour, FocalPoint, GameFile, Logo } from './pickers.js';
import { Picture } from './picture.js';
import { Gallery } from './series.js';
import { inWords, nameOfLanguage } from './wording.js';
import {
  Fragment,
  h,
  RangeControl,
  SelectControl,
  switchWords,
  TextareaControl,
  TextControl,
  ToggleControl,
  UnitControl,
  translate,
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
  const labelOf = field.attribute.name === 'lang' ? nameOfLanguage : inWords;
  const words = field.attribute.keywords.map((value) => ({ value, label: labelOf(value) }));
  const options = [{ value: '', label: field.unset }, ...words];
  return h(SelectControl, { ...inputProps(field), options });
}

const saysOff = (value) => switchWords.off.includes(value.trim().toLowerCase());

/** On while the attribute is there, unless it says otherwise. */
const Flag = ({ label, value, set }) =>
  h(ToggleControl, {
    label,
    checked: value !== undefined && !saysOff(value),
    onChange: (isOn) => set(isOn ? '' : undefined),
  });

const ON_IN_DIAGRAMS = ['numbers', 'coordinates'];

/** `on` or `off`. */
function Switch({ attribute, label, value, values, set }) {
  const isOnByDefault =
    attribute.default === 'on' || (ON_IN_DIAGRAMS.includes(attribute.name) && 'readonly' in values);
  return h(ToggleControl, {
    label,
    checked: value === undefined ? isOnByDefault : !saysOff(value),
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
    side(translate('Columns'), columns, translate('Auto'), (text) => setSides(text, rows)),
    side(translate('Rows'), rows, columns || translate('Auto'), (text) =>
      setSides(columns || `${grid.columns}`, text),
    ),
  );
}

const Series = (field) => h(Fragment, null, h(Gallery, field), h(Choice, field));
const Position = (field) => h(Fragment, null, h(BoardEditor, field), h(Lines, field));

const BY_NAME = {
  series: Series,
  'image-position': FocalPoint,
  'food-image': Logo,
  accent: Colour,
  src: GameFile,
  intro: Lines,
  counters: Line,
  size: Size,
  width: Width,
  image: Picture,
  controls: Buttons,
  position: Position,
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
