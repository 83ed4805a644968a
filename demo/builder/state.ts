import { TAGS } from '../../games.js';
import type { Values } from '../shared/markup.js';
import { asFileAddress, asLink } from './addresses.js';
import { likelyLanguage } from './languages.js';
import { type Preset, presetNamed, presetsOf } from './presets.js';
import { FILE_ATTRIBUTES, uploads } from './uploads.js';

/** One picture of a series. */
export interface Picture {
  image: string;
  caption: string;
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
  /** A key of `FORMS`. */
  form: string;
  folder: string;
  usesOwnScript: boolean;
  checksIntegrity: boolean;
}

/** Changes the state and draws the page again. */
export type Update = (change?: Partial<State>) => void;

export const STORAGE_KEY = 'parlor-builder:1';

const PERSONAL = [
  ...FILE_ATTRIBUTES,
  ...['win-text', 'win-code', 'win-href', 'win-label', 'win-until'],
  ...['heading', 'intro', 'caption', 'alt'],
  ...['image-position', 'accent', 'colors', 'skin', 'lang', 'id', 'track', 'position', 'marks'],
];

export const tagInAddress = (): string | undefined =>
  TAGS.find((tag) => location.hash === `#${tag}`);

export function setValue(draft: Draft, name: string, value?: string): void {
  for (const values of PERSONAL.includes(name) ? [draft.values, draft.own] : [draft.values]) {
    if (value === undefined) delete values[name];
    else values[name] = value;
  }
}

export function applyPreset(draft: Draft, { name, values }: Preset): void {
  draft.preset = name;
  draft.values = { ...values, ...draft.own };
}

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
  return {
    // Whether the author's page is dark, which their system's colour scheme does not tell.
    isDark: false,
    form: 'html',
    folder: '',
    usesOwnScript: false,
    checksIntegrity: false,
    ...stored,
    tag: tagInAddress() ?? stored.tag ?? TAGS[0],
    drafts: Object.fromEntries(TAGS.map((tag) => [tag, stored.drafts?.[tag] ?? freshDraft(tag)])),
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
