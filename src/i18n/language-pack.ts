import type * as en from './en.js';
import type { Messages, Translation } from './translate.js';
import type { errors } from './zh-hans.js';

type Groups = typeof en & { errors: typeof errors };

/** A language that no game's script holds: every group of `en.ts`, and the errors. */
export type LanguagePack = { readonly [Group in keyof Groups]: Translation<Groups[Group]> };

/** The group that each element has to itself, which may reword a shared message. */
const OWN_GROUPS: Record<string, string> = {
  'slide-puzzle': 'puzzle',
  'gomoku-board': 'gomoku',
  'gomoku-editor': 'editor',
  'snake-game': 'snake',
};

/** All that one element may say. A pack from another release may lack any part. */
export function messagesFor(pack: Partial<Record<string, Messages>>, tag: string): Messages {
  const { errors, common, turns, gomoku } = pack;
  const borrowed = tag === 'gomoku-editor' ? gomoku : undefined;
  return { ...errors, ...common, ...turns, ...borrowed, ...pack[OWN_GROUPS[tag]] };
}
