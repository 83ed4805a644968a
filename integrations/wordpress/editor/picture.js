import { Line } from './fields.js';
import { addressOf, LibraryButton } from './library.js';
import { Button, Fragment, h, MediaReplaceFlow, translate } from './wordpress.js';

function valuesFromMedia(game, media) {
  const takesAlt = game.attributes.some(({ name }) => name === 'alt');
  return { image: addressOf(media, 'large'), ...(takesAlt && { alt: media.alt || undefined }) };
}

/** For the toolbar. */
export const PictureMenu = ({ game, values, change }) =>
  h(MediaReplaceFlow, {
    name: translate(values.image ? 'Replace picture' : 'Add picture'),
    mediaURL: values.image,
    allowedTypes: ['image'],
    accept: 'image/*',
    onSelect: (media) => change(valuesFromMedia(game, media)),
  });

export function Picture(field) {
  const { game, value, change } = field;
  const take = (media) => change(valuesFromMedia(game, media));
  const removal = { variant: 'tertiary', isDestructive: true, onClick: () => take({}) };
  return h(
    Fragment,
    null,
    value && h('img', { className: 'parlor-picture', src: value, alt: '' }),
    h(
      'div',
      { className: 'parlor-buttons' },
      h(LibraryButton, {
        label: translate(value ? 'Replace' : 'Choose a picture'),
        onSelect: take,
      }),
      value && h(Button, removal, translate('Remove')),
    ),
    h(Line, field),
  );
}
