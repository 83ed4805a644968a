import type { Catalog } from '../../catalog.js';

interface PluginData extends Pick<Catalog, 'games' | 'starts' | 'switchWords'> {
  /** The site's language, which may differ from the editor's. */
  language: string;
  /** The site's look, by game. Either value may be empty. */
  looks: Record<string, { skin: string; colors: string }>;
  scriptUrl: string;
  editorUrl: string;
  /** The language packs, by primary tag. */
  packUrls: Partial<Record<string, string>>;
}

/** Printed by `print_editor_data()` in the plugin. */
declare const parlorEditor: PluginData;

export const { editorUrl, games, language, looks, packUrls, scriptUrl, starts, switchWords } =
  parlorEditor;
