// A puzzle's series: pictures of the Media Library, which the block keeps by their ids.
import { Choice } from './fields.js';
import { addressOf, LibraryButton } from './library.js';
import { Fragment, h, TextControl, translate, useSelect, useState } from './wordpress.js';

const textOf = (html) => new DOMParser().parseFromString(html, 'text/html').body.textContent.trim();

/** The block keeps them as a shortcode spells them: `12:2027-01-31 15:2027-02-14`. */
const readDates = (text = '') => Object.fromEntries(text.split(' ').map((pair) => pair.split(':')));

const writeDates = (ids, dates) =>
  ids
    .filter((id) => dates[id])
    .map((id) => `${id}:${dates[id]}`)
    .join(' ') || undefined;

const pictureOf = (media) => ({
  id: media.id,
  url: addressOf(media, 'large'),
  thumbnail: addressOf(media, 'thumbnail'),
  alt: media.alt_text ?? media.alt,
  caption: textOf(media.caption.rendered ?? media.caption),
});

export function useSeries(attributes, setAttributes) {
  const { ids = [], series } = attributes;
  const dates = readDates(attributes.dates);
  const fetched = useSelect(
    (select) => {
      const query = { include: ids, per_page: -1, context: 'view' };
      return ids.length ? select('core').getEntityRecords('postType', 'attachment', query) : null;
    },
    [ids.join()],
  );
  // A caption that was just typed in the library is newer than what has been fetched.
  const [chosen, setChosen] = useState([]);
  const known = [...chosen, ...(fetched ?? [])];
  return {
    ids,
    pictures: (series ? ids : [])
      .flatMap((id) => known.find((media) => media.id === id) ?? [])
      .map((media) => ({ ...pictureOf(media), date: dates[media.id] })),
    choose(media) {
      const next = media.map(({ id }) => id);
      setChosen(media);
      setAttributes({ ids: next, dates: writeDates(next, dates), series: series ?? 'daily' });
    },
    setDate: (id, date) => setAttributes({ dates: writeDates(ids, { ...dates, [id]: date }) }),
  };
}

export const SeriesButton = ({ as, series }) =>
  h(LibraryButton, {
    as,
    label: translate(series.ids.length ? 'Edit the series' : 'Choose several pictures'),
    gallery: true,
    multiple: true,
    value: series.ids,
    onSelect: series.choose,
  });

const thumbnailOf = ({ id, thumbnail, alt }) => h('img', { key: id, src: thumbnail, alt });

function Dates({ pictures, setDate }) {
  const row = (picture) =>
    h(
      'div',
      { key: picture.id },
      thumbnailOf(picture),
      h(TextControl, {
        type: 'date',
        label: picture.caption || picture.alt || translate('Picture'),
        hideLabelFromVision: true,
        value: picture.date ?? '',
        onChange: (date) => setDate(picture.id, date),
      }),
    );
  const summary = h('summary', null, translate('Give a picture its own day'));
  return h('details', { className: 'parlor-dates' }, summary, pictures.map(row));
}

export function Series(field) {
  const { series, value } = field;
  return h(
    Fragment,
    null,
    h('div', { className: 'parlor-gallery' }, series.pictures.map(thumbnailOf)),
    h(SeriesButton, field),
    (value || series.ids.length > 0) && h(Choice, field),
    value &&
      h('div', { className: 'parlor-help' }, translate('Captions come from the Media Library.')),
    value === 'daily' && series.pictures.length > 0 && h(Dates, series),
  );
}
