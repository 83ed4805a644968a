import { expect } from '@open-wc/testing';
import { advance, mountWinnable, mountWon, TAGS, win, WINNABLE } from '../support/games.js';
import {
  add,
  addToPage,
  afterTest,
  eventually,
  type Game,
  rendered,
  stub,
  until,
} from '../support/page.js';
import { hasControl, nameOf, part, spoken, textOf } from '../support/screen.js';

const RESTART = { en: 'New game', 'zh-Hans': '新游戏', 'zh-Hant': '新遊戲' };

async function expectLanguage(game: Game, language: keyof typeof RESTART): Promise<void> {
  // One of many games waits for its turn to render.
  await eventually(
    () => expect(hasControl(game, RESTART[language]), `is in ${language}`).to.be.true,
  );
  // Else a screen reader would use the wrong voice.
  expect(part(game, 'toolbar').matches(`:lang(${language})`), `is marked ${language}`).to.be.true;
}

/** Every word that can be seen or heard, the closed menu's too, less names of points and formats. */
function latinWords(game: Game): string[] {
  const root = game.shadowRoot!;
  const labels = [...root.querySelectorAll('[aria-label], [title]')].map(
    (element) => `${nameOf(element)} ${element.getAttribute('title') ?? ''}`,
  );
  const text = `${root.textContent} ${labels}`.replace(/WASD|\.(wzq|sgf|psq|pos)/g, '');
  return text.match(/[a-z]{2,}|[{}]/gi) ?? [];
}

describe('lang', () => {
  const SPOKEN_FOR = {
    en: ['en-GB', 'de', 'zha', ''],
    'zh-Hans': ['zh', 'zh-CN', 'zh-Hans', 'zh-Hans-HK', 'ZH-cn', 'zh-SG'],
    'zh-Hant': ['zh-TW', 'zh-HK', 'zh-Hant', 'zh-Hant-CN', 'zh-tw'],
  };

  for (const [language, tags] of Object.entries(SPOKEN_FOR)) {
    it(`is ${language} for ${tags.join(', ')}`, async () => {
      for (const tag of tags) {
        await expectLanguage(add('slide-puzzle', `lang="${tag}"`), language as 'en');
      }
    });
  }

  it('is the nearest one, and is followed when it changes', async () => {
    const game = add('slide-puzzle');
    afterTest(() => document.documentElement.removeAttribute('lang'));
    document.documentElement.lang = 'zh-CN';
    await expectLanguage(game, 'zh-Hans');
    game.parentElement!.lang = 'zh-TW';
    await expectLanguage(game, 'zh-Hant');
    game.lang = 'en';
    await expectLanguage(game, 'en');
  });

  it("is inherited through a page's own shadow root, and after a move", async () => {
    const host = addToPage('<p lang="zh-TW"></p>').firstElementChild!;
    const game = add('slide-puzzle');
    host.attachShadow({ mode: 'open' }).append(game);
    await expectLanguage(game, 'zh-Hant');
  });

  for (const tag of TAGS) {
    it(`leaves no English in <${tag}>, from start to win`, async () => {
      for (const language of ['zh-Hans', 'zh-Hant']) {
        const game = await mountWinnable(tag, `lang="${language}" controls="all"`);
        expect(latinWords(game)).to.eql([]);
        advance(game);
        await rendered();
        expect(latinWords(game)).to.eql([]);
        await win(game);
        expect(latinWords(game)).to.eql([]);
      }
    });
  }

  it('translates a prompt that is showing already', async () => {
    const game = await mountWon('gomoku-board');
    expect(latinWords(game)).to.include('wins');
    game.lang = 'zh';
    await rendered();
    expect(textOf(game, 'prompt')).to.contain('白方胜');
    expect(spoken(game)).to.contain('白方胜');
  });
});

describe('window.parlorMessages', () => {
  const french = { restart: 'Rejouer', fewestMoves: '{count} coups', solved: '<i>Bravo</i>' };

  it('adds a language, for its regions too, with English for what it leaves out', async () => {
    stub(window, 'parlorMessages', { fr: french });
    for (const language of ['fr', 'fr-CA', 'FR']) {
      const game = add('slide-puzzle', `lang="${language}"`);
      await rendered();
      expect(hasControl(game, 'Rejouer'), language).to.be.true;
      expect(hasControl(game, 'Hint'), language).to.be.true;
      expect(part(game, 'toolbar').matches(':lang(fr)'), language).to.be.true;
    }
    await expectLanguage(add('slide-puzzle'), 'en');
  });

  it('fills in values, and shows markup as text', async () => {
    stub(window, 'parlorMessages', { fr: french });
    const game = add('slide-puzzle', `lang="fr" ${WINNABLE['slide-puzzle']}`);
    await win(game);
    await until(() => textOf(game, 'prompt').includes('2 coups'));
    expect(textOf(game, 'prompt')).to.contain('<i>Bravo</i>');
  });

  it('changes one string of a built-in language', async () => {
    stub(window, 'parlorMessages', { en: { hint: 'Help me' }, 'zh-Hant': { hint: '幫忙' } });
    const [english, chinese] = [add('slide-puzzle'), add('slide-puzzle', 'lang="zh-TW"')];
    await expectLanguage(english, 'en');
    await expectLanguage(chinese, 'zh-Hant');
    expect(hasControl(english, 'Help me')).to.be.true;
    expect(hasControl(chinese, '幫忙')).to.be.true;
  });
});
