import catalog from 'virtual:catalog';
import { PRESETS, type Values } from './presets.js';

/** What the author has chosen for one game. */
export interface Draft {
  values: Values;
  /** A picture from disk. The preview gets its `blob:` URL, and the snippet its name. */
  picture?: { name: string; url: string };
}

export interface State {
  tag: string;
  /** By tag, so that a look at another game loses nothing. */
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

export const presetsOf = (tag: string) => PRESETS[tag] ?? { Classic: {} };

/** Those with presets come first, in that order. */
export const TAGS = Object.keys({ ...PRESETS, ...catalog.games });

export const tagInAddress = (): string =>
  TAGS.find((tag) => location.hash === `#${tag}`) ?? TAGS[0];

export const initialState = (): State => ({
  tag: tagInAddress(),
  drafts: Object.fromEntries(
    TAGS.map((tag) => [tag, { values: { ...Object.values(presetsOf(tag))[0] } }]),
  ),
  // The look of the author's page, which their system's says nothing about.
  isDark: false,
  form: 'html',
  folder: '',
  usesOwnScript: false,
  checksIntegrity: false,
});

export function setPicture(draft: Draft, file: File): void {
  if (draft.picture) URL.revokeObjectURL(draft.picture.url);
  // Its own name, so that it can be uploaded as it is. These characters would change a URL's meaning.
  const name = file.name.replace(/[%#?:\\]/g, encodeURIComponent);
  draft.picture = { name, url: URL.createObjectURL(file) };
  draft.values.image = name;
}

export const showsOwnPicture = ({ values, picture }: Draft): boolean =>
  picture !== undefined && values.image === picture.name;
