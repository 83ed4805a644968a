import { commonCatalog, extendCatalog, type KeyOf } from '../../i18n/catalogs.js';
import * as en from '../../i18n/en.js';
import * as hans from '../../i18n/zh-hans.js';
import * as hant from '../../i18n/zh-hant.js';

export const snakeCatalog = extendCatalog(commonCatalog, 'snake', {
  en: en.snake,
  'zh-Hans': hans.snake,
  'zh-Hant': hant.snake,
});

export type SnakeKey = KeyOf<typeof snakeCatalog>;
