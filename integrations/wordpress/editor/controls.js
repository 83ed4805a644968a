// Each control gets an attribute's `value` as text, and `set`, which takes text or `undefined`.
import { BoardEditor } from './board-editor.js';
import { Choice, inputProps, Line, Lines } from './fields.js';
import { Colour, FocalPoint, GameFile, Logo, Skin } from './pickers.js';
import { Picture } from './picture.js';
import { Series } from './series.js';
import { isOn } from './stored-values.js';
import { Buttons, Counters } from './word-list.js';
import {
  Fragment,
  h,
  RangeControl,
  TextControl,
  ToggleControl,
  translate,
  UnitControl,
  withScheme,
} from './wordpress.js';

function Count(field) {
  const { least = 0, most } = field.attribute.limits ?? {};
  return h(TextControl, { ...inputProps(field), type: 'number', min: least, max: most });
}

const UNITS = ['px', '%', 'em'].map((unit) => ({ value: unit, label: unit }));
const Width = (field) => h(UnitControl, { ...inputProps(field), units: UNITS, min: 1 });

const SHAPES = ['auto', '1:1', '4:3', '3:2', '16:9', '3:4', '2:3'];
const Shape = (field) => h(Choice, { ...field, words: SHAPES });

/** `myshop.com/prize` means another site, and `prize.html` does not. */
const BARE_SITE = /^[\w.-]+\.(?!html?\b|php\b|pdf\b)[a-z]{2,}([/?#]|$)/i;

function Link(field) {
  const { value, set } = field;
  const onBlur = () => BARE_SITE.test(value ?? '') && set(withScheme(value));
  return h(TextControl, { ...inputProps(field), inputMode: 'url', onBlur });
}

/** On while the attribute is there, unless it says otherwise. */
const Flag = ({ label, value, set }) =>
  h(ToggleControl, {
    label,
    checked: isOn(value),
    onChange: (isChecked) => set(isChecked ? '' : undefined),
  });

const ON_IN_DIAGRAMS = ['numbers', 'coordinates'];

/** `on` or `off`. */
function Switch({ attribute, label, value, values, set }) {
  const isOnByDefault =
    attribute.default === 'on' ||
    (ON_IN_DIAGRAMS.includes(attribute.name) && isOn(values.readonly));
  return h(ToggleControl, {
    label,
    checked: value === undefined ? isOnByDefault : isOn(value),
    onChange(isChecked) {
      const word = isChecked ? 'on' : 'off';
      set(isChecked === isOnByDefault ? undefined : word);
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

const Position = (field) => h(Fragment, null, h(BoardEditor, field), h(Lines, field));

const BY_NAME = {
  series: Series,
  'image-position': FocalPoint,
  'food-image': Logo,
  accent: Colour,
  src: GameFile,
  intro: Lines,
  skin: Skin,
  ratio: Shape,
  counters: Counters,
  'win-href': Link,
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
