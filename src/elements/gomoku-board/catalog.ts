import { turnsCatalog, extendCatalog, type KeyOf } from '../../i18n/catalogs.js';
import * as en from '../../i18n/en.js';
import * as hans from '../../i18n/zh-hans.js';
import * as hant from '../../i18n/zh-hant.js';

export const gomokuCatalog = extendCatalog(turnsCatalog, 'gomoku', {
  en: en.gomoku,
  'zh-Hans': hans.gomoku,
  'zh-Hant': hant.gomoku,
});

export type GomokuKey = KeyOf<typeof gomokuCatalog>;
