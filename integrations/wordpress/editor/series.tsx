// A puzzle's series: pictures of the Media Library, which the block keeps by their ids.
import type { ChosenMedia } from '@wordpress/block-editor';
import { TextControl } from '@wordpress/components';
import { store as coreStore } from '@wordpress/core-data';
import { useSelect } from '@wordpress/data';
import { useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { Game } from '../../catalog.js';
import {
  currentDay,
  type Entry,
  firstOpenDay,
  keepPastDays,
  planOf,
  takesPictureSeries,
  timelineOf,
} from '../../series-days.js';
import { Choice } from './fields.js';
import { LibraryButton } from './library.js';
import { addressOf } from './media.js';
import type { ActionProps, Block, FieldProps, Series, SeriesPicture, Stored } from './types.js';

type DatesById = Partial<Record<number, string>>;

const textOf = (html: string): string =>
  new DOMParser().parseFromString(html, 'text/html').body.textContent.trim();

const readDates = (text = ''): DatesById =>
  Object.fromEntries(text.split(' ').map((pair) => pair.split(':')));

const storedOf = (entries: (Entry & { id: number })[]): Stored => ({
  ids: entries.map(({ id }) => id),
  dates: entries.flatMap(({ id, date }) => (date ? `${id}:${date}` : [])).join(' ') || undefined,
});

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

export function useSeries(game: Game, stored: Stored, store: (changes: Stored) => void): Series {
  const { ids = [], series, since } = stored;
  const isOn = Boolean(series) && takesPictureSeries(game);
  const dates = readDates(stored.dates);
  const entries = ids.map((id) => ({ id, date: dates[id] }));
  const timeline = timelineOf({ since });
  const isRunning = series === 'daily' && ids.length > 0;
  const fetched = useFetchedPictures(ids);
  // A caption that was just typed in the library is newer than what has been fetched.
  const [chosen, setChosen] = useState<SeriesPicture[]>([]);
  const known = [...chosen, ...fetched];

  function choose(pictures: SeriesPicture[]): void {
    const wanted = pictures.map(({ id }) => ({ id, date: dates[id] }));
    const next = isRunning ? keepPastDays(entries, wanted, timeline) : wanted;
    const beginsToday = !isRunning && series !== 'next';
    setChosen(pictures);
    store({
      ...storedOf(next),
      series: series ?? 'daily',
      since: since ?? (beginsToday ? currentDay() : undefined),
    });
  }

  function setDate(id: number, date: string): void {
    const wanted = entries.map((entry) =>
      entry.id === id ? { id, date: date || undefined } : entry,
    );
    store(storedOf(keepPastDays(entries, wanted, timeline)));
  }

  return {
    isOn,
    ids,
    pictures: (isOn ? ids : [])
      .flatMap((id) => known.find((picture) => picture.id === id) ?? [])
      .map((picture) => ({ ...picture, date: dates[picture.id] })),
    plan: isRunning ? planOf(entries, timeline) : undefined,
    choose,
    setDate,
  };
}

function runsOutText(day: string): string {
  const options = { dateStyle: 'long', timeZone: 'UTC' } as const;
  return sprintf(
    /* translators: %s: a date. */
    __('The pictures run out on %s. Adding more leaves past days as they were.', 'parlor-games'),
    new Date(day).toLocaleDateString(document.documentElement.lang, options),
  );
}

export const runningOutWarnings = ({ series: { plan } }: Block): string[] =>
  plan?.isRunningOut ? [runsOutText(plan.runsOutOn)] : [];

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

interface DayFieldProps {
  label: string;
  day: string;
  firstOpen: string;
  set(date: string): void;
}

/** A date passes through past years as it is typed, so it counts once the field is left. */
function DayField({ label, day, firstOpen, set }: DayFieldProps) {
  const [typed, setTyped] = useState<string>();
  const commit = () => {
    if (typed !== undefined && (typed === '' || typed >= firstOpen)) set(typed);
    setTyped(undefined);
  };
  return (
    <TextControl
      type="date"
      label={label}
      hideLabelFromVision
      min={firstOpen}
      readOnly={day < firstOpen}
      value={typed ?? day}
      onChange={setTyped}
      onBlur={commit}
    />
  );
}

/** Each picture's day. One that has run keeps it, as readers may have played it. */
function Dates({ series: { ids, pictures, plan, setDate }, values }: Block) {
  const firstOpen = firstOpenDay(timelineOf(values));
  const dayOf = ({ id }: SeriesPicture): string => plan!.days[ids.indexOf(id)];
  return (
    <details className="parlor-dates">
      <summary>{__('Which picture runs when', 'parlor-games')}</summary>
      {pictures.map((picture) => (
        <div key={picture.id}>
          {thumbnailOf(picture)}
          <DayField
            label={picture.caption || picture.alt || __('Picture', 'parlor-games')}
            day={dayOf(picture)}
            firstOpen={firstOpen}
            set={(date) => setDate(picture.id, date)}
          />
        </div>
      ))}
      <p className="parlor-help">{runsOutText(plan!.runsOutOn)}</p>
    </details>
  );
}

export function SeriesField(field: FieldProps) {
  const { game, series, value } = field;
  if (!takesPictureSeries(game)) return <Choice {...field} unset={__('Off', 'parlor-games')} />;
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
      {series.plan && <Dates {...field} />}
    </>
  );
}
