import { TAGS } from '../../games.js';
import { asLink } from '../../integrations/links.js';
import { currentDay, isDaily, keepPastDays, timelineOf } from '../../integrations/series-days.js';
import type { Values } from '../shared/markup.js';
import { asFileAddress } from './addresses.js';
import { likelyLanguage } from './languages.js';
import { type Preset, presetNamed, presetsOf } from './presets.js';
import { FILE_ATTRIBUTES, uploads } from './uploads.js';

/** One picture of a series. */
export interface Picture {
  image: string;
  caption: string;
  /** Its own day in a daily series. */
  date?: string;
  /** In pixels, for a board that takes the picture's shape before it arrives. */
  size?: { width: number; height: number };
}

/** What the author has chosen for one game. */
export interface Draft {
  /** The name of the preset that it started from. */
  preset: string;
  values: Values;
  /** The author's own words, files and colours among them, which a preset leaves alone. */
  own: Values;
  pictures: Picture[];
}

export interface State {
  tag: string;
  /** By tag, so that switching games keeps each draft. */
  drafts: Record<string, Draft>;
  isDark: boolean;
  /** A key of `OUTPUTS`. */
  output: string;
  /** The longest side, in pixels, of a picture that goes inside a block or a file. */
  pictureSide: number;
  /** A key of `FORMS`. */
  form: string;
  folder: string;
  usesOwnScript: boolean;
  usesAutoload: boolean;
  checksIntegrity: boolean;
}

/** Changes the state and draws the page again. */
export type Update = (change?: Partial<State>) => void;

export const STORAGE_KEY = 'parlor-builder:1';

const PERSONAL = [
  ...FILE_ATTRIBUTES,
  ...['win-text', 'win-code', 'win-href', 'win-label', 'win-until'],
  ...['heading', 'intro', 'caption', 'alt'],
  ...['image-position', 'accent', 'skin', 'lang', 'id', 'track', 'position', 'marks'],
  ...['colors', 'since', 'encoding', 'name', 'required'],
];

/** A preset's sample of one of these gives way to the author's own value for any. */
const SAMPLED_TOGETHER = [
  ['position', 'src'],
  ['win-text', 'win-code', 'win-href'],
];

export const tagInAddress = (): string | undefined =>
  TAGS.find((tag) => location.hash === `#${tag}`);

function dropSamples({ values, own }: Draft): void {
  for (const names of SAMPLED_TOGETHER) {
    if (!names.some((name) => own[name])) continue;
    for (const name of names.filter((name) => name in values && !(name in own))) {
      delete values[name];
      // The size was that of the sample's board.
      if (name === 'position') delete values.size;
    }
  }
}

function put(draft: Draft, name: string, value?: string): void {
  for (const values of PERSONAL.includes(name) ? [draft.values, draft.own] : [draft.values]) {
    if (value === undefined) delete values[name];
    else values[name] = value;
  }
}

/** A daily game starts today, unless the author has named a day or has a series under way. */
function followDailiness({ values, own }: Draft, wasDaily: boolean): void {
  if (isDaily(values) === wasDaily) return;
  if (wasDaily) delete values.since;
  else values.since = own.since ?? currentDay();
}

export function setValue(draft: Draft, name: string, value?: string): void {
  const wasDaily = isDaily(draft.values);
  put(draft, name, value);
  if (name === 'position' && value) put(draft, 'src');
  followDailiness(draft, wasDaily);
  dropSamples(draft);
}

export function applyPreset(draft: Draft, { name, values }: Preset): void {
  draft.preset = name;
  draft.values = { ...values, ...draft.own };
  delete draft.values.since;
  followDailiness(draft, false);
  dropSamples(draft);
}

/** Adds, removes or reorders the pictures of a series. In a daily one, past days keep theirs. */
export function setPictures(draft: Draft, pictures: Picture[]): void {
  const { values } = draft;
  const once = pictures.filter((one) => one === pictures.find(({ image }) => image === one.image));
  const entriesOf = (list: Picture[]) => list.map((one) => ({ ...one, id: one.image }));
  if (values.series !== 'daily') {
    draft.pictures = once;
    return;
  }
  if (!draft.pictures.length) put(draft, 'since', draft.own.since ?? currentDay());
  const kept = keepPastDays(entriesOf(draft.pictures), entriesOf(once), timelineOf(values));
  draft.pictures = kept.map(({ image, caption, date }) => ({ image, caption, date }));
}

export const addPictures = (draft: Draft, images: string[]): void =>
  setPictures(draft, [...draft.pictures, ...images.map((image) => ({ image, caption: '' }))]);

/** SGF from the editor holds its own size and rules, and replaces any file. */
export function setDrawnGame(draft: Draft, position: string): void {
  for (const name of ['src', 'size', 'rules']) setValue(draft, name);
  setValue(draft, 'position', position);
}

export function freshDraft(tag: string): Draft {
  const [{ name, values }] = presetsOf(tag);
  const draft = { preset: name, values: { ...values }, own: {}, pictures: [] };
  setValue(draft, 'lang', likelyLanguage());
  return draft;
}

function storedState(): Partial<State> {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY)!) ?? {};
  } catch {
    return {};
  }
}

export function initialState(): State {
  const stored = storedState();
  const draftOf = (tag: string): Draft => {
    const draft = stored.drafts?.[tag] ?? freshDraft(tag);
    dropSamples(draft);
    return draft;
  };
  return {
    // Whether the author's page is dark, which their system's colour scheme does not tell.
    isDark: false,
    output: 'snippet',
    pictureSide: 900,
    form: 'html',
    folder: '',
    usesOwnScript: false,
    usesAutoload: false,
    checksIntegrity: false,
    ...stored,
    tag: tagInAddress() ?? stored.tag ?? TAGS[0],
    drafts: Object.fromEntries(TAGS.map((tag) => [tag, draftOf(tag)])),
  };
}

/** Returns whether the browser kept it. */
export function storeState(state: State): boolean {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(state));
    return true;
  } catch {
    return false;
  }
}

/** Stores a game from the editor's page as the builder's draft. Returns whether the browser kept it. */
export function handOver(preset: string, attributes: Values, position: string): boolean {
  const state = initialState();
  const draft = state.drafts['gomoku-board'];
  // The marks belonged to the previous position.
  setValue(draft, 'marks');
  applyPreset(draft, presetNamed('gomoku-board', preset));
  Object.assign(draft.values, attributes);
  setDrawnGame(draft, position);
  return storeState(state);
}

/** What a game is made from, in the preview and the snippet alike. */
export interface Content {
  values: Values;
  pictures: Picture[];
}

function cleaned(name: string, value: string): string {
  if (name === 'win-href') return asLink(value.trim());
  return FILE_ATTRIBUTES.includes(name) ? asFileAddress(value.trim()) : value.trim();
}

export function contentOf(draft: Draft): Content {
  const pictures = draft.values.series ? draft.pictures : [];
  const entries = Object.entries(draft.values)
    .filter(([, value]) => !value || value.trim())
    // With `image` set, the game would ignore the series.
    .filter(([name]) => name !== 'image' || !pictures.length)
    // With `position` set, it would ignore the file.
    .filter(([name]) => name !== 'position' || !draft.values.src?.trim())
    .map(([name, value]) => [name, cleaned(name, value)]);
  return { values: Object.fromEntries(entries), pictures };
}

/** The addresses of its pictures and game file. `food-image` may be an emoji instead. */
export const filesOf = ({ values, pictures }: Content): string[] =>
  [...FILE_ATTRIBUTES.map((name) => values[name]), ...pictures.map(({ image }) => image)].filter(
    (address) => address && (uploads.has(address) || /[./]/.test(address)),
  );

export function withAddresses(
  { values, pictures }: Content,
  change: (address: string) => string,
): Content {
  const entries = Object.entries(values).map(([name, value]) => [
    name,
    FILE_ATTRIBUTES.includes(name) ? change(value) : value,
  ]);
  return {
    values: Object.fromEntries(entries),
    pictures: pictures.map((picture) => ({ ...picture, image: change(picture.image) })),
  };
}
