import type { ComponentType, ReactNode } from 'react';
import type { Attribute, Game } from '../../catalog.js';
import type { Plan } from '../../series-days.js';

/** A game's attributes as plain text, by name. In a change, `undefined` removes one. */
export type Values = Partial<Record<string, string>>;

/** What a post stores of a block: the game's attributes, and the pictures of a series. */
export interface Stored {
  [attribute: string]: unknown;
  series?: string;
  since?: string;
  ids?: number[];
  /** As a shortcode spells them: `12:2027-01-31 15:2027-02-14`. */
  dates?: string;
}

export interface SeriesPicture {
  id: number;
  url: string;
  thumbnail: string;
  alt: string;
  caption: string;
  date?: string;
}

export interface Series {
  /** Whether the block shows a series of pictures. */
  isOn: boolean;
  ids: number[];
  /** Those of `ids` that have loaded. */
  pictures: SeriesPicture[];
  /** Which picture runs when, in a daily series. */
  plan?: Plan;
  choose(pictures: SeriesPicture[]): void;
  setDate(id: number, date: string): void;
}

/** One block as it is being edited. */
export interface Block {
  tag: string;
  game: Game;
  values: Values;
  series: Series;
  change(changes: Values): void;
}

/** The sidebar, the toolbar and the placeholder each have their own kind of button. */
export type ButtonKind = ComponentType<{ onClick(): void; children: ReactNode }>;

export interface ActionProps extends Block {
  as?: ButtonKind;
}

/** What the control of one attribute is given. */
export interface FieldProps extends Block {
  attribute: Attribute;
  label: string;
  /** The name of the choice that leaves the attribute out. */
  unset?: string;
  value?: string;
  set(value: string | undefined): void;
}
