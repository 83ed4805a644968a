// Controls that take a value from the Media Library, a palette or a picture.
import { type ChosenMedia, store as blockEditorStore } from '@wordpress/block-editor';
import { ColorPalette, FocalPointPicker } from '@wordpress/components';
import { useSelect } from '@wordpress/data';
import { __ } from '@wordpress/i18n';
import type { PropsWithChildren } from 'react';
import { Line } from './fields.js';
import { addressOf, LibraryButton } from './library.js';
import type { ActionProps, FieldProps } from './types.js';
import { inWords } from './words.js';

export const LogoButton = ({ as, change }: ActionProps) => (
  <LibraryButton
    as={as}
    label={__('Choose a logo', 'parlor-games')}
    onSelect={(media: ChosenMedia) => change({ 'food-image': addressOf(media, 'medium') })}
  />
);

export const Logo = (field: FieldProps) => (
  <>
    {field.value?.includes('/') && <img className="parlor-logo" src={field.value} alt="" />}
    <LogoButton {...field} />
    <Line {...field} />
  </>
);

export const GameFile = (field: FieldProps) => (
  <>
    <LibraryButton
      label={__('Choose a game file', 'parlor-games')}
      allowedTypes={['application/x-go-sgf', 'application/x-renlib', 'text/plain']}
      // The file holds its own position and size.
      onSelect={({ url }: ChosenMedia) =>
        field.change({ src: url, position: undefined, size: undefined })
      }
    />
    <Line {...field} />
  </>
);

const Group = ({ label, children }: PropsWithChildren<{ label: string }>) => (
  <fieldset>
    <legend className="parlor-label">{label}</legend>
    {children}
  </fieldset>
);

const COLOURS = [
  { name: __('Red', 'parlor-games'), color: '#b91c1c' },
  { name: __('Orange', 'parlor-games'), color: '#c2410c' },
  { name: __('Green', 'parlor-games'), color: '#15803d' },
  { name: __('Blue', 'parlor-games'), color: '#0369a1' },
  { name: __('Purple', 'parlor-games'), color: '#6d28d9' },
  { name: __('Pink', 'parlor-games'), color: '#be185d' },
];

export function Colour({ label, value, set }: FieldProps) {
  const themeColours =
    useSelect((select) => select(blockEditorStore).getSettings().colors, []) ?? [];
  // A theme's other colours are CSS variables, which a game cannot resolve.
  const colours = [...COLOURS, ...themeColours.filter(({ color }) => color.startsWith('#'))];
  return (
    <Group label={label}>
      <ColorPalette colors={colours} value={value} onChange={set} />
    </Group>
  );
}

export const Skin = ({ attribute, game, label, value = attribute.default, set }: FieldProps) => (
  <Group label={label}>
    <div className="parlor-skins">
      {Object.entries(game.swatches).map(([name, [board, accent]]) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === value}
          onClick={() => set(name === attribute.default ? undefined : name)}
        >
          <i style={{ background: `linear-gradient(135deg, ${board} 62%, ${accent} 0)` }} />
          {inWords(name)}
        </button>
      ))}
    </div>
  </Group>
);

const percent = (share: number): string => `${Math.round(share * 100)}%`;

export function FocalPoint(field: FieldProps) {
  const { label, value = '', values, series, set } = field;
  const url = series.pictures.at(0)?.url ?? values.image;
  const { x = 50, y = 50 } = /^(?<x>[\d.]+)% (?<y>[\d.]+)%$/.exec(value)?.groups ?? {};
  if (!url) return <Line {...field} />;
  return (
    <FocalPointPicker
      label={label}
      url={url}
      value={{ x: Number(x) / 100, y: Number(y) / 100 }}
      onChange={(point) => set(`${percent(point.x)} ${percent(point.y)}`)}
    />
  );
}
