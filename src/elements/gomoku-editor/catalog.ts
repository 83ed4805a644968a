import { extendCatalog, type KeyOf } from '../../i18n/catalogs.js';
import * as en from '../../i18n/en.js';
import * as hans from '../../i18n/zh-hans.js';
import * as hant from '../../i18n/zh-hant.js';
import { gomokuCatalog } from '../gomoku-board/catalog.js';

export const editorCatalog = extendCatalog(gomokuCatalog, 'editor', {
  en: en.editor,
  'zh-Hans': hans.editor,
  'zh-Hant': hant.editor,
});

export type EditorKey = KeyOf<typeof editorCatalog>;
