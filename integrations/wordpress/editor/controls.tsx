// Chooses the control for each attribute.
import {
  __experimentalUnitControl as UnitControl,
  RangeControl,
  TextControl,
  ToggleControl,
} from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import type { ComponentType } from 'react';
import type { Attribute } from '../../catalog.js';
import { hasFewValues } from '../../limits.js';
import { asLink } from '../../links.js';
import { BoardEditor } from './board-editor.js';
import { Choice, inputProps, Line, Lines } from './fields.js';
import { Colour, Colours, Skin } from './look.js';
import { FocalPoint, GameFile, Logo } from './pickers.js';
import { Picture } from './picture.js';
import { SeriesField } from './series.js';
import { isOn } from './stored-values.js';
import type { FieldProps } from './types.js';
import { Buttons, Counters } from './word-list.js';

function Count(field: FieldProps) {
  const { least = 0, most } = field.attribute.limits ?? {};
  return <TextControl {...inputProps(field)} type="number" min={least} max={most} />;
}

const Day = (field: FieldProps) => <TextControl {...inputProps(field)} type="date" />;

const UNITS = ['px', '%', 'em'].map((unit) => ({ value: unit, label: unit }));
const Width = (field: FieldProps) => <UnitControl {...inputProps(field)} units={UNITS} min={1} />;

const SHAPES = ['auto', '1:1', '4:3', '3:2', '16:9', '3:4', '2:3'];
const Shape = (field: FieldProps) => <Choice {...field} words={SHAPES} />;

function Link(field: FieldProps) {
  const { value = '', set } = field;
  const addScheme = () => {
    const link = asLink(value);
    if (link !== value) set(link);
  };
  return <TextControl {...inputProps(field)} inputMode="url" onBlur={addScheme} />;
}

/** An attribute that needs no value. */
const Flag = ({ label, value, set }: FieldProps) => (
  <ToggleControl
    label={label}
    checked={isOn(value)}
    onChange={(isChecked) => set(isChecked ? '' : undefined)}
  />
);

const ON_IN_DIAGRAMS = ['numbers', 'coordinates'];

/** An attribute that is `on` or `off`. */
function Switch({ attribute, label, value, values, set }: FieldProps) {
  const isOnByDefault =
    attribute.default === 'on' ||
    (ON_IN_DIAGRAMS.includes(attribute.name) && isOn(values.readonly));
  const toggle = (isChecked: boolean) => {
    const word = isChecked ? 'on' : 'off';
    set(isChecked === isOnByDefault ? undefined : word);
  };
  const checked = value === undefined ? isOnByDefault : isOn(value);
  return <ToggleControl label={label} checked={checked} onChange={toggle} />;
}

const Slider = ({ attribute, label, value, set }: FieldProps) => (
  <RangeControl
    label={label}
    min={attribute.limits?.least}
    max={attribute.limits?.most}
    value={Number(value ?? attribute.default)}
    allowReset
    onChange={(number) => set(number?.toString())}
  />
);

function Size({ game: { grid }, value = '', set }: FieldProps) {
  const [columns, rows = ''] = value.split('x');
  const bounds = { type: 'number', min: grid.leastSide, max: grid.mostSide } as const;
  const auto = __('Auto', 'parlor-games');
  const setSides = (across: string, down: string) =>
    set(down ? `${across}x${down}` : across || undefined);
  return (
    <div className="parlor-pair">
      <TextControl
        {...bounds}
        label={__('Columns', 'parlor-games')}
        value={columns}
        placeholder={auto}
        onChange={(text) => setSides(text, rows)}
      />
      <TextControl
        {...bounds}
        label={__('Rows', 'parlor-games')}
        value={rows}
        placeholder={columns || auto}
        onChange={(text) => setSides(columns || `${grid.columns}`, text)}
      />
    </div>
  );
}

const Position = (field: FieldProps) => (
  <>
    <BoardEditor {...field} />
    <Lines {...field} />
  </>
);

const BY_NAME: Partial<Record<string, ComponentType<FieldProps>>> = {
  series: SeriesField,
  'image-position': FocalPoint,
  'food-image': Logo,
  accent: Colour,
  colors: Colours,
  since: Day,
  src: GameFile,
  intro: Lines,
  skin: Skin,
  ratio: Shape,
  counters: Counters,
  'win-href': Link,
  'win-until': Day,
  size: Size,
  width: Width,
  image: Picture,
  controls: Buttons,
  position: Position,
  'win-text': Lines,
  seed: Line,
};

export function controlFor(attribute: Attribute): ComponentType<FieldProps> {
  const { name, type, keywords, isFlag } = attribute;
  if (BY_NAME[name]) return BY_NAME[name];
  // A switch cannot offer a third word.
  if (keywords && keywords.length > 2) return Choice;
  if (isFlag) return keywords?.includes('off') ? Switch : Flag;
  if (keywords) return Choice;
  if (/\bnumber\b/.test(type)) return hasFewValues(attribute) ? Slider : Count;
  return Line;
}
