// A game's skin and colours, and what it takes of the site's.
import { store as blockEditorStore } from '@wordpress/block-editor';
import { Button, ColorIndicator, ColorPalette, Dropdown } from '@wordpress/components';
import { useSelect } from '@wordpress/data';
import { __ } from '@wordpress/i18n';
import type { PropsWithChildren } from 'react';
import { looks } from './plugin-data.js';
import type { FieldProps, Values } from './types.js';
import { inWords } from './words.js';

/** As `with_site_look()` does for the published page. */
export function withSiteLook(tag: string, values: Values): Values {
  if (values.skin) return values;
  const colors = `${looks[tag].colors} ${values.colors ?? ''}`.trim();
  return { ...values, skin: looks[tag].skin || undefined, colors: colors || undefined };
}

const readColors = (text = ''): Values =>
  Object.fromEntries(
    [...text.matchAll(/([\w-]+):([^:]+)(?= |$)/g)].map(([, name, color]) => [name, color]),
  );

const writeColors = (colors: Values): string | undefined =>
  Object.entries(colors)
    .flatMap(([name, color]) => (color ? `${name}:${color}` : []))
    .join(' ') || undefined;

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

function Palette({ value, set }: Pick<FieldProps, 'value' | 'set'>) {
  const themeColours =
    useSelect((select) => select(blockEditorStore).getSettings().colors, []) ?? [];
  // A theme's other colours are CSS variables, which a game cannot resolve.
  const colours = [...COLOURS, ...themeColours.filter(({ color }) => color.startsWith('#'))];
  return <ColorPalette colors={colours} value={value} onChange={set} />;
}

export const Colour = (field: FieldProps) => (
  <Group label={field.label}>
    <Palette {...field} />
  </Group>
);

/** A row for each of the game's colours, which shows the one in force. */
export function Colours({ tag, game, label, value, values, set }: FieldProps) {
  const own = readColors(value);
  const { skin = 'classic', colors } = withSiteLook(tag, values);
  const inForce = readColors(colors);
  return (
    <Group label={label}>
      {Object.entries(game.colors).map(([name, bySkin]) => (
        <Dropdown
          key={name}
          className="parlor-colour"
          contentClassName="parlor-palette"
          renderToggle={({ isOpen, onToggle }) => (
            <Button aria-expanded={isOpen} onClick={onToggle}>
              <ColorIndicator colorValue={inForce[name] ?? bySkin[skin]} />
              {inWords(name)}
            </Button>
          )}
          renderContent={() => (
            <Palette
              value={own[name]}
              set={(color) => set(writeColors({ ...own, [name]: color }))}
            />
          )}
        />
      ))}
    </Group>
  );
}

export function Skin({ tag, attribute, game, label, value, set }: FieldProps) {
  const site = looks[tag];
  const { board, accent } = readColors(site.colors);
  const [skinsBoard, skinsAccent] = game.swatches[site.skin || attribute.default!];
  const hasSiteLook = Boolean(site.skin || site.colors);
  // Without a look of the site's, leaving the attribute out gives the default skin.
  const unset = hasSiteLook ? undefined : attribute.default;
  const tile = (name: string | undefined, title: string, [first, second]: string[]) => (
    <button
      key={title}
      type="button"
      aria-pressed={name === (value ?? unset)}
      onClick={() => set(name === unset ? undefined : name)}
    >
      <i style={{ background: `linear-gradient(135deg, ${first} 62%, ${second} 0)` }} />
      {title}
    </button>
  );
  const sitesSwatch = [board ?? skinsBoard, accent ?? skinsAccent];
  return (
    <Group label={label}>
      <div className="parlor-skins">
        {hasSiteLook && tile(undefined, __('As the site', 'parlor-games'), sitesSwatch)}
        {Object.entries(game.swatches).map(([name, swatch]) => tile(name, inWords(name), swatch))}
      </div>
    </Group>
  );
}
