// Controls that take a value from the Media Library, a palette or a picture.
import { Line } from './fields.js';
import { addressOf, LibraryButton } from './library.js';
import { inWords } from './wording.js';
import { ColorPalette, FocalPointPicker, Fragment, h, translate, useSelect } from './wordpress.js';

export const LogoButton = ({ as, change }) =>
  h(LibraryButton, {
    as,
    label: translate('Choose a logo'),
    onSelect: (media) => change({ 'food-image': addressOf(media, 'medium') }),
  });

export const Logo = (field) =>
  h(
    Fragment,
    null,
    field.value?.includes('/') && h('img', { className: 'parlor-logo', src: field.value, alt: '' }),
    h(LogoButton, field),
    h(Line, field),
  );

export const GameFile = (field) =>
  h(
    Fragment,
    null,
    h(LibraryButton, {
      label: translate('Choose a game file'),
      allowedTypes: ['application/x-go-sgf', 'application/x-renlib', 'text/plain'],
      // The file names its own size.
      onSelect: (media) => field.change({ src: media.url, position: undefined, size: undefined }),
    }),
    h(Line, field),
  );

const Group = ({ label, children }) =>
  h('fieldset', null, h('legend', { className: 'parlor-label' }, label), children);

const COLOURS = {
  Red: '#b91c1c',
  Orange: '#c2410c',
  Green: '#15803d',
  Blue: '#0369a1',
  Purple: '#6d28d9',
  Pink: '#be185d',
};

export function Colour({ label, value, set }) {
  const ofTheme = useSelect((select) => select('core/block-editor').getSettings().colors, []) ?? [];
  const colors = [
    ...Object.entries(COLOURS).map(([name, color]) => ({ name: translate(name), color })),
    // A theme's other colours follow its variables, which a game cannot resolve.
    ...ofTheme.filter(({ color }) => color.startsWith('#')),
  ];
  return h(Group, { label }, h(ColorPalette, { colors, value, onChange: set }));
}

export function Skin({ attribute, game, label, value = attribute.default, set }) {
  const button = ([name, [board, accent]]) =>
    h(
      'button',
      {
        key: name,
        type: 'button',
        'aria-pressed': name === value,
        onClick: () => set(name === attribute.default ? undefined : name),
      },
      h('i', { style: { background: `linear-gradient(135deg, ${board} 62%, ${accent} 0)` } }),
      inWords(name),
    );
  const buttons = Object.entries(game.swatches).map(button);
  return h(Group, { label }, h('div', { className: 'parlor-skins' }, buttons));
}

const percent = (share) => `${Math.round(share * 100)}%`;

export function FocalPoint(field) {
  const { label, value = '', values, series, set } = field;
  const url = series.pictures[0]?.url ?? values.image;
  const { x = 50, y = 50 } = /^(?<x>[\d.]+)% (?<y>[\d.]+)%$/.exec(value)?.groups ?? {};
  if (!url) return h(Line, field);
  return h(FocalPointPicker, {
    label,
    url,
    value: { x: x / 100, y: y / 100 },
    onChange: (point) => set(`${percent(point.x)} ${percent(point.y)}`),
  });
}
