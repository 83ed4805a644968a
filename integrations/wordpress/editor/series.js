import { Button, h, MediaUpload, MediaUploadCheck, translate, useSelect } from './wordpress.js';

const textOf = (html) => new DOMParser().parseFromString(html, 'text/html').body.textContent.trim();

/** The library's pictures with these ids, as far as they have arrived. */
export const usePictures = (ids) =>
  useSelect(
    (select) => ids.map((id) => select('core').getMedia(id, { context: 'view' })),
    [ids.join()],
  )
    .filter(Boolean)
    .map((media) => ({
      id: media.id,
      url: media.media_details.sizes?.large?.source_url ?? media.source_url,
      alt: media.alt_text,
      caption: textOf(media.caption.rendered),
    }));

export function Gallery({ ids, pictures, setIds }) {
  const label = translate(ids.length ? 'Edit the series' : 'Choose several pictures');
  return h(
    MediaUploadCheck,
    null,
    h(
      'div',
      { className: 'parlor-gallery' },
      pictures.map(({ id, url, alt }) => h('img', { key: id, src: url, alt })),
    ),
    h(MediaUpload, {
      allowedTypes: ['image'],
      gallery: true,
      multiple: true,
      value: ids,
      onSelect: (chosen) => setIds(chosen.map(({ id }) => id)),
      render: ({ open }) =>
        h(
          'div',
          { className: 'parlor-buttons' },
          h(Button, { variant: 'secondary', onClick: open }, label),
        ),
    }),
  );
}
