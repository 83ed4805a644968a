import type * as en from './en.js';
import type { Messages } from './translate.js';

type Errors = typeof en.errors;

/** A group of messages in `en.ts`. */
export type Group = Exclude<keyof typeof en, 'errors'>;

/** A group in another language: its keys and its error codes, no more and no fewer. */
export type Translation<G extends Group> = Messages<
  string & (keyof (typeof en)[G] | (G extends keyof Errors ? keyof Errors[G] : never))
>;

/** A language that no game's script holds. A group that it lacks is said in English. */
export type LanguagePack = { readonly [G in Group]?: Translation<G> };
