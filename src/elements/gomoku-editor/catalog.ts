import { gomokuCatalog, type GomokuKey } from '../../i18n/catalogs.js';
import * as en from '../../i18n/en.js';
import type { Catalog } from '../../i18n/translate.js';
import * as hans from '../../i18n/zh-hans.js';
import * as hant from '../../i18n/zh-hant.js';

export type EditorKey = GomokuKey | keyof typeof en.editor;

/** The editor's own messages, over those of the board. */
export const editorCatalog: Catalog<EditorKey> = {
  en: { ...gomokuCatalog.en, ...en.editor },
  'zh-Hans': { ...gomokuCatalog['zh-Hans'], ...hans.editor },
  'zh-Hant': { ...gomokuCatalog['zh-Hant'], ...hant.editor },
};
