import * as en from './en.js';
import type { Group } from './language-pack.js';
import type { Catalog, Messages } from './translate.js';
import * as hans from './zh-hans.js';
import * as hant from './zh-hant.js';

export type KeyOf<C extends Catalog<never>> = keyof C['en'] & string;

/** Adds a group of messages, which may reword those of the base. Only its English is needed. */
export function extendCatalog<Base extends string, Own extends string>(
  base: Catalog<Base>,
  group: Group,
  own: { en: Messages<Own>; 'zh-Hans'?: Messages; 'zh-Hant'?: Messages },
): Catalog<Base | Own> {
  return {
    groups: [...base.groups, group],
    en: { ...base.en, ...own.en },
    'zh-Hans': { ...base['zh-Hans'], ...own['zh-Hans'] },
    'zh-Hant': { ...base['zh-Hant'], ...own['zh-Hant'] },
  };
}

export type CommonKey = keyof typeof en.common;
export type TurnsKey = KeyOf<typeof turnsCatalog>;

export const commonCatalog: Catalog<CommonKey> = {
  groups: ['common'],
  en: en.common,
  'zh-Hans': hans.common,
  'zh-Hant': hant.common,
};

// Marked as pure, so that the script of a game without turns leaves these messages out.
export const turnsCatalog = /* @__PURE__ */ extendCatalog(commonCatalog, 'turns', {
  en: en.turns,
  'zh-Hans': hans.turns,
  'zh-Hant': hant.turns,
});
