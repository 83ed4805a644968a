// Controls that take a value from the Media Library, a palette or a picture.
import {
  Button,
  ColorPalette,
  FocalPointPicker,
  Fragment,
  h,
  MediaUpload,
  MediaUploadCheck,
  TextControl,
  translate,
} from './wordpress.js';

const Typed = ({ label, value = '', set }) =>
  h(TextControl, { label, value, onChange: (text) => set(text || undefined) });

function LibraryButton({ label, ...upload }) {
  const render = ({ open }) =>
    h(
      'div',
      { className: 'parlor-buttons' },
      h(Button, { variant: 'secondary', onClick: open }, label),
    );
  return h(MediaUploadCheck, null, h(MediaUpload, { ...upload, render }));
}

export const Logo = (field) =>
  h(
    Fragment,
    null,
    h(LibraryButton, {
      label: translate('Choose a logo'),
      allowedTypes: ['image'],
      onSelect: (media) => field.set(media.sizes?.medium?.url ?? media.url),
    }),
    h(Typed, field),
  );

export const GameFile = (field) =>
  h(
    Fragment,
    null,
    h(LibraryButton, {
      label: translate('Choose a game file'),
      allowedTypes: ['application/x-go-sgf', 'application/x-renlib', 'text/plain'],
      onSelect: (media) => field.change({ src: media.url, position: undefined }),
    }),
    h(Typed, field),
  );

const COLOURS = ['#b91c1c', '#c2410c', '#15803d', '#0369a1', '#6d28d9', '#be185d'].map((color) => ({
  name: color,
  color,
}));

export const Colour = ({ label, value, set }) =>
  h(
    'fieldset',
    null,
    h('legend', { className: 'parlor-label' }, label),
    h(ColorPalette, { colors: COLOURS, value, onChange: set }),
  );

const percent = (share) => `${Math.round(share * 100)}%`;

export function FocalPoint(field) {
  const { label, value = '', values, pictures, set } = field;
  const url = pictures[0]?.url ?? values.image;
  const { x = 50, y = 50 } = /^(?<x>[\d.]+)% (?<y>[\d.]+)%$/.exec(value)?.groups ?? {};
  if (!url) return h(Typed, field);
  return h(FocalPointPicker, {
    label,
    url,
    value: { x: x / 100, y: y / 100 },
    onChange: (point) => set(`${percent(point.x)} ${percent(point.y)}`),
  });
}
