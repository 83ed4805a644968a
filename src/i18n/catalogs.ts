import * as en from './en.js';
import type { Catalog } from './translate.js';
import * as hans from './zh-hans.js';
import * as hant from './zh-hant.js';

export type CommonKey = keyof typeof en.common;
export type TurnsKey = CommonKey | keyof typeof en.turns;
export type PuzzleKey = TurnsKey | keyof typeof en.puzzle;
export type GomokuKey = TurnsKey | keyof typeof en.gomoku;
export type SnakeKey = CommonKey | keyof typeof en.snake;

/** A game's own messages, over those of all games. */
function withCommon<Key extends string>(own: Catalog<Key>): Catalog<CommonKey | Key> {
  return {
    en: { ...en.common, ...own.en },
    'zh-Hans': { ...hans.errors, ...hans.common, ...own['zh-Hans'] },
    'zh-Hant': { ...hant.errors, ...hant.common, ...own['zh-Hant'] },
  };
}

/** A game's own messages, over those of all games of turns. */
function withTurns<Key extends string>(own: Catalog<Key>): Catalog<TurnsKey | Key> {
  return withCommon<keyof typeof en.turns | Key>({
    en: { ...en.turns, ...own.en },
    'zh-Hans': { ...hans.turns, ...own['zh-Hans'] },
    'zh-Hant': { ...hant.turns, ...own['zh-Hant'] },
  });
}

// Marked as pure, so that a one-game script leaves out the other games' messages.

export const commonCatalog: Catalog<CommonKey> = /* @__PURE__ */ withCommon({
  en: {},
  'zh-Hans': {},
  'zh-Hant': {},
});

export const puzzleCatalog: Catalog<PuzzleKey> = /* @__PURE__ */ withTurns({
  en: en.puzzle,
  'zh-Hans': hans.puzzle,
  'zh-Hant': hant.puzzle,
});

export const gomokuCatalog: Catalog<GomokuKey> = /* @__PURE__ */ withTurns({
  en: en.gomoku,
  'zh-Hans': hans.gomoku,
  'zh-Hant': hant.gomoku,
});

export const snakeCatalog: Catalog<SnakeKey> = /* @__PURE__ */ withCommon({
  en: en.snake,
  'zh-Hans': hans.snake,
  'zh-Hant': hant.snake,
});
