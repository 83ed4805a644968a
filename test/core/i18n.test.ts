import { describe, expect, it } from 'vitest';
import { GameError } from '../../src/core/errors.js';
import { wording } from '../../src/core/gomoku/errors.js';
import { readGames } from '../../src/core/gomoku/formats/index.js';
import { Gomoku, Puzzle } from '../../src/core/index.js';
import { gomokuCatalog } from '../../src/elements/gomoku-board/catalog.js';
import { puzzleCatalog } from '../../src/elements/slide-puzzle/catalog.js';
import { snakeCatalog } from '../../src/elements/snake-game/catalog.js';
import { commonCatalog, extendCatalog } from '../../src/i18n/catalogs.js';
import { errors } from '../../src/i18n/en.js';
import { createTranslator } from '../../src/i18n/translate.js';

const CATALOGS = [puzzleCatalog, gomokuCatalog, snakeCatalog];
const ERROR_TEXTS = Object.assign({}, ...Object.values(errors));

const placeholdersByKey = (messages) =>
  Object.fromEntries(
    Object.entries(messages).map(([key, message]) => {
      const text = message.other ?? message;
      return [key, (text.match(/{.*?}/g) ?? []).sort()];
    }),
  );

function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  return expect.fail('Nothing was thrown');
}

describe('the built-in languages', () => {
  it.each(['zh-Hans', 'zh-Hant'])('have every key with its placeholders in %s', (language) => {
    for (const catalog of CATALOGS) {
      const ownErrors = Object.assign({}, ...catalog.groups.map((group) => errors[group]));
      expect(placeholdersByKey(catalog[language])).toEqual(
        placeholdersByKey({ ...ownErrors, ...catalog.en }),
      );
    }
  });

  it('give each error code to one group', () => {
    expect(Object.values(errors).flatMap(Object.keys)).toEqual(Object.keys(ERROR_TEXTS));
  });

  it('fall back to English for a group that has nothing else', () => {
    const catalog = extendCatalog(commonCatalog, 'fourth', { en: { mark: 'Mark {cell}' } });
    const packs = { de: { common: { menu: 'Menü' }, snake: { mark: 'Schlange' } } };
    const said = ['zh', 'de-AT'].map((language) => {
      const { say } = createTranslator(catalog, language, {}, packs);
      return [say('menu'), say('mark', { cell: 5 })];
    });
    expect(said).toEqual([
      ['菜单', 'Mark 5'],
      ['Menü', 'Mark 5'],
    ]);
  });

  it('use no name for both a message and an error, since a page lists them together', () => {
    const keys = CATALOGS.flatMap((catalog) => Object.keys(catalog.en));
    expect(keys.filter((key) => key in ERROR_TEXTS)).toEqual([]);
  });

  it('let a game reword a shared message', () => {
    expect(createTranslator(gomokuCatalog, 'en').say('again')).toBe('Next round');
    expect(createTranslator(puzzleCatalog, 'en').say('again')).toBe('Play again');
  });
});

describe('the choice of language', () => {
  it.each([
    ['', 'en', 'Menu'],
    ['fr', 'en', 'Menu'],
    ['zha', 'en', 'Menu'],
    ['zh', 'zh-Hans', '菜单'],
    ['ZH-cn', 'zh-Hans', '菜单'],
    ['zh-Hans-HK', 'zh-Hans', '菜单'],
    ['zh-Hant', 'zh-Hant', '選單'],
    ['zh_TW', 'zh-Hant', '選單'],
    ['zh-HK', 'zh-Hant', '選單'],
  ])('answers %j in %s', (wanted, spoken, menu) => {
    const { language, say } = createTranslator(snakeCatalog, wanted);
    expect([language, say('menu')]).toEqual([spoken, menu]);
  });

  it("takes the page's region, language and English, and then the catalog", () => {
    const { language, say } = createTranslator(snakeCatalog, 'fr-CA', {
      en: { menu: 'en', close: 'en', share: 'en' },
      fr: { menu: 'fr', close: 'fr', share: '' },
      'FR-ca': { menu: 'fr-CA' },
      de: { replay: 'de' },
    });
    expect(language).toBe('FR-ca');
    const said = ['menu', 'close', 'share', 'replay'].map((key) => say(key));
    expect(said).toEqual(['fr-CA', 'fr', 'en', 'Replay']);
  });

  it("does not take the page's English for Chinese", () => {
    const page = { en: { menu: 'More' }, 'zh-Hant': { close: '關' } };
    const { say } = createTranslator(snakeCatalog, 'zh-TW', page);
    expect([say('menu'), say('close')]).toEqual(['選單', '關']);
  });
});

describe('placeholders', () => {
  it('are filled in by name, once, and left alone if they name nothing', () => {
    const page = { en: { slid: '{column} {tile} {row} {0} {constructor}' } };
    const { say } = createTranslator(puzzleCatalog, 'en', page);
    expect(say('slid', { tile: '{row}', row: '$&', column: 0 })).toBe(
      '0 {row} $& {0} {constructor}',
    );
  });
});

describe('plurals', () => {
  const movesMade = { one: '{count} one', few: '{count} few', other: '{count} other' };
  const sayMoves = (wanted, page, count) =>
    createTranslator(puzzleCatalog, wanted, page).say('movesMade', { count });

  it.each([
    [1, '1 one'],
    [22, '22 few'],
    [5, '5 other'],
  ])('are chosen for %i, with `other` for a missing form', (count, text) => {
    expect(sayMoves('pl', { pl: { movesMade } }, count)).toBe(text);
  });

  it('follow the language of the message', () => {
    expect(sayMoves('fr', { fr: { movesMade } }, 0)).toBe('0 one');
    expect(sayMoves('fr', { fr: {}, en: { movesMade } }, 0)).toBe('0 other');
  });

  it('survive a language that is no tag', () => {
    expect(sayMoves('x', { x: { movesMade } }, 1)).toBe('1 other');
  });
});

describe('errors', () => {
  const badLevel = thrownBy(() => new Gomoku({ level: 9 }));
  const explain = (error, wanted, page) =>
    createTranslator(gomokuCatalog, wanted, page).explain(error);

  it('are their own message in English', () => {
    expect(explain(badLevel, 'en')).toBe('level="9" is not valid: use a whole number from 1 to 5');
  });

  it('are translated with their nested words', () => {
    const taken = thrownBy(() => readGames('(;B[hh];W[hh])', new Gomoku()));
    expect(explain(badLevel, 'zh')).toBe('level="9" 无效，请使用：1 到 5 的整数');
    expect(explain(taken, 'zh-TW')).toBe('第 2 手：「W[hh]」處已有棋子');
  });

  it("keep the author's text as it is", () => {
    const error = thrownBy(() => new Puzzle({ size: '{@accepts}{most}$&' }));
    expect(error.message).toContain('size="{@accepts}{most}$&"');
    expect(explain(error, 'zh')).toContain('size="{@accepts}{most}$&"');
  });

  it("take the page's words, if it has all of their parts", () => {
    const invalidSetting = '{attribute} : {@accepts}';
    const fr = { invalidSetting, wholeNumber: 'de {least} à {most}', fileEmpty: 'Vide' };
    expect(explain(new GameError(wording('fileEmpty')), 'fr', { fr })).toBe('Vide');
    expect(explain(badLevel, 'fr', { fr })).toBe('level : de 1 à 5');
    expect(explain(badLevel, 'fr', { fr: { invalidSetting } })).toBe(badLevel.message);
  });

  it('of the platform keep their message', () => {
    expect(explain(new DOMException('Denied', 'SecurityError'), 'zh')).toBe('Denied');
  });
});
