// A puzzle's series: pictures of the Media Library, which the block keeps by their ids.
import type { ChosenMedia } from '@wordpress/block-editor';
import { TextControl } from '@wordpress/components';
import { store as coreStore } from '@wordpress/core-data';
import { useSelect } from '@wordpress/data';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { Choice } from './fields.js';
import { addressOf, LibraryButton } from './library.js';
import type { ActionProps, FieldProps, Series, SeriesPicture, Stored } from './types.js';

type DatesById = Partial<Record<number, string>>;

const textOf = (html: string): string =>
  new DOMParser().parseFromString(html, 'text/html').body.textContent.trim();

const readDates = (text = ''): DatesById =>
  Object.fromEntries(text.split(' ').map((pair) => pair.split(':')));

const writeDates = (ids: number[], dates: DatesById): string | undefined =>
  ids
    .filter((id) => dates[id])
    .map((id) => `${id}:${dates[id]}`)
    .join(' ') || undefined;

const pictureOf = (media: ChosenMedia): SeriesPicture => ({
  id: media.id,
  url: addressOf(media, 'large'),
  thumbnail: addressOf(media, 'thumbnail'),
  alt: media.alt,
  caption: textOf(media.caption),
});

function useFetchedPictures(ids: number[]): SeriesPicture[] {
  const fetched = useSelect(
    (select) => {
      const query = { include: ids, per_page: -1, context: 'view' };
      return ids.length
        ? select(coreStore).getEntityRecords('postType', 'attachment', query)
        : null;
    },
    [ids.join()],
  );
  return (fetched ?? []).map((media) =>
    pictureOf({
      ...media,
      url: media.source_url,
      alt: media.alt_text,
      caption: media.caption.rendered,
    }),
  );
}

export function useSeries(stored: Stored, store: (changes: Stored) => void): Series {
  const { ids = [], series } = stored;
  const dates = readDates(stored.dates);
  const fetched = useFetchedPictures(ids);
  // A caption that was just typed in the library is newer than what has been fetched.
  const [chosen, setChosen] = useState<SeriesPicture[]>([]);
  const known = [...chosen, ...fetched];
  return {
    ids,
    pictures: (series ? ids : [])
      .flatMap((id) => known.find((picture) => picture.id === id) ?? [])
      .map((picture) => ({ ...picture, date: dates[picture.id] })),
    choose(pictures) {
      const next = pictures.map(({ id }) => id);
      setChosen(pictures);
      store({ ids: next, dates: writeDates(next, dates), series: series ?? 'daily' });
    },
    setDate: (id, date) => store({ dates: writeDates(ids, { ...dates, [id]: date }) }),
  };
}

export const SeriesButton = ({ as, series }: ActionProps) => (
  <LibraryButton
    as={as}
    label={
      series.ids.length
        ? __('Edit the series', 'parlor-games')
        : __('Choose several pictures', 'parlor-games')
    }
    gallery
    multiple
    value={series.ids}
    onSelect={(media: ChosenMedia[]) => series.choose(media.map(pictureOf))}
  />
);

const thumbnailOf = ({ id, thumbnail, alt }: SeriesPicture) => (
  <img key={id} src={thumbnail} alt={alt} />
);

const Dates = ({ pictures, setDate }: Series) => (
  <details className="parlor-dates">
    <summary>{__('Give a picture its own day', 'parlor-games')}</summary>
    {pictures.map((picture) => (
      <div key={picture.id}>
        {thumbnailOf(picture)}
        <TextControl
          type="date"
          label={picture.caption || picture.alt || __('Picture', 'parlor-games')}
          hideLabelFromVision
          value={picture.date ?? ''}
          onChange={(date) => setDate(picture.id, date)}
        />
      </div>
    ))}
  </details>
);

export function SeriesField(field: FieldProps) {
  const { series, value } = field;
  return (
    <>
      <div className="parlor-gallery">{series.pictures.map(thumbnailOf)}</div>
      <SeriesButton {...field} />
      {(value || series.ids.length > 0) && <Choice {...field} />}
      {value && (
        <div className="parlor-help">
          {__('Captions come from the Media Library.', 'parlor-games')}
        </div>
      )}
      {value === 'daily' && series.pictures.length > 0 && <Dates {...series} />}
    </>
  );
}
