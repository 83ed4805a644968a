// The pictures of a series, each with its caption and, in a daily one, its day.
import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { firstOpenDay, planOf, timelineOf } from '../../integrations/series-days.js';
import { fileButton, valueOf } from './pickers.js';
import { addPictures, type Draft, type Picture, setPictures } from './state.js';
import { previewUrl } from './uploads.js';

const format = (day: string, options: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString('en-GB', { ...options, timeZone: 'UTC' });

export const inWords = (day: string): string => format(day, { dateStyle: 'long' });

export const inShort = (day: string): string => format(day, { day: 'numeric', month: 'short' });

export function nameOfDay(day: string, today: string): string {
  if (day === today) return 'Today';
  return day < today ? 'Has run' : format(day, { weekday: 'long' });
}

export function seriesList(draft: Draft, update: () => void): TemplateResult {
  const { pictures, values } = draft;
  const isDaily = values.series === 'daily';
  const timeline = timelineOf(values);
  const entries = pictures.map(({ image, date }) => ({ id: image, date }));
  const { days, runsOutOn, isRunningOut } = planOf(entries, timeline);

  const set = (list: Picture[]): void => {
    setPictures(draft, list);
    update();
  };
  const hasRun = (index: number): boolean => isDaily && days[index] < firstOpenDay(timeline);

  function dayField({ image }: Picture, index: number): TemplateResult {
    const setDate = (event: Event): void => {
      const date = valueOf(event) || undefined;
      set(pictures.with(index, { ...pictures[index], date }));
    };
    const day = days[index];
    return html`<div class="row day">
      <input
        type="date"
        aria-label="Day of ${image}"
        min=${firstOpenDay(timeline)}
        ?readonly=${hasRun(index)}
        .value=${day}
        @blur=${(event: Event) => valueOf(event) === day || setDate(event)}
      />
      <span class=${day === timeline.today ? 'today' : ''}>${nameOfDay(day, timeline.today)}</span>
    </div>`;
  }

  function row(picture: Picture, index: number): TemplateResult {
    const { image, caption } = picture;
    const setCaption = (event: Event): void => {
      draft.pictures = pictures.with(index, { ...picture, caption: valueOf(event) });
      update();
    };
    // The two change days as well as places.
    const moveUp = (): void => {
      const above = pictures[index - 1];
      const pair = [
        { ...picture, date: above.date },
        { ...above, date: picture.date },
      ];
      set(pictures.toSpliced(index - 1, 2, ...pair));
    };
    const isFixed = !index || hasRun(index) || hasRun(index - 1);
    return html`<li>
      <img src=${previewUrl(image)} alt="" />
      <input
        type="text"
        placeholder="Caption"
        aria-label="Caption of ${image}"
        .value=${live(caption)}
        @input=${setCaption}
      />
      <button aria-label="Move ${image} up" ?disabled=${isFixed} @click=${moveUp}>↑</button>
      <button aria-label="Remove ${image}" @click=${() => set(pictures.toSpliced(index, 1))}>
        ×
      </button>
      ${isDaily ? dayField(picture, index) : nothing}
    </li>`;
  }

  const add = (images: string[]): void => {
    addPictures(draft, images);
    update();
  };
  return html`<ul class="series ${values.series}">
      ${pictures.map(row)}
    </ul>
    <p class=${isRunningOut ? 'complaint' : 'help'} ?hidden=${!isDaily || !pictures.length}>
      The pictures run out on ${inWords(runsOutOn)}. Adding more leaves past days as they were.
    </p>
    ${fileButton({ label: 'Add pictures', accept: 'image/*', isMultiple: true, take: add })}`;
}
