import {
  Button,
  Fragment,
  h,
  MediaUpload,
  MediaUploadCheck,
  TextControl,
  translate,
} from './wordpress.js';

/** The library and a fresh upload describe a picture in different shapes. */
export function valuesFromMedia(game, media) {
  const large = media.sizes?.large?.url ?? media.media_details?.sizes?.large?.source_url;
  const takesAlt = game.attributes.some(({ name }) => name === 'alt');
  // A camera's original is megabytes that no board can show.
  return { image: large ?? media.url, ...(takesAlt && { alt: media.alt || undefined }) };
}

export function Picture({ game, label, value, set, change }) {
  const buttons = ({ open }) =>
    h(
      'div',
      { className: 'parlor-buttons' },
      h(
        Button,
        { variant: 'secondary', onClick: open },
        value ? translate('Replace') : translate('Open Media Library'),
      ),
      value &&
        h(
          Button,
          {
            variant: 'tertiary',
            isDestructive: true,
            onClick: () => change(valuesFromMedia(game, {})),
          },
          translate('Remove'),
        ),
    );
  return h(
    Fragment,
    null,
    value && h('img', { className: 'parlor-picture', src: value, alt: '' }),
    h(
      MediaUploadCheck,
      null,
      h(MediaUpload, {
        allowedTypes: ['image'],
        onSelect: (media) => change(valuesFromMedia(game, media)),
        render: buttons,
      }),
    ),
    h(TextControl, { label, value: value ?? '', onChange: (text) => set(text || undefined) }),
  );
}
