import { turnsCatalog, extendCatalog, type KeyOf } from '../../i18n/catalogs.js';
import * as en from '../../i18n/en.js';
import * as hans from '../../i18n/zh-hans.js';
import * as hant from '../../i18n/zh-hant.js';

export const puzzleCatalog = extendCatalog(turnsCatalog, 'puzzle', {
  en: en.puzzle,
  'zh-Hans': hans.puzzle,
  'zh-Hant': hant.puzzle,
});

export type PuzzleKey = KeyOf<typeof puzzleCatalog>;
