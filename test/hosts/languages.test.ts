// Every language pack that the build makes. One page holds them all, and changes its `lang`.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Frame, Page } from 'puppeteer-core';
import { describe, expect, it } from 'vitest';
import { GOMOKU_ERRORS } from '../../src/core/gomoku/errors.js';
import type { LanguagePack } from '../../src/i18n/language-pack.js';
import type { Message } from '../../src/i18n/translate.js';
import {
  clickCell,
  distPath,
  easyGame,
  findButton,
  findGame,
  findPainted,
  findPart,
  type GameHandle,
  makeMove,
  partText,
  pickFromMenu,
  pressButton,
  readBoard,
  TAGS,
  visibleText,
  winGame,
} from '../support/host.js';
import {
  eventually,
  expectQuiet,
  PHONE,
  PHONE_HEAD,
  SCRIPT,
  useHosts,
} from '../support/host/suite.js';

const hosts = useHosts();

const LANGUAGES = readdirSync(distPath('lang'))
  .filter((name) => name.endsWith('.js'))
  .map((name) => basename(name, '.js'));

const packs: Record<string, LanguagePack> = {};
for (const language of LANGUAGES) {
  packs[language] = (await import(`../../src/i18n/packs/${language}.ts`)).default;
}

const packScripts = (attributes: string) =>
  LANGUAGES.map((language) => `<script src="/lang/${language}.js" ${attributes}></script>`).join(
    '',
  );

const openOnPhone = (markup: string) =>
  hosts.open(markup, {
    head: `${PHONE_HEAD}${packScripts('defer')}<style>body { font-family: sans-serif }</style>`,
    async prepare(page) {
      await page.setViewport({ ...PHONE, deviceScaleFactor: 1 });
      await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    },
  });

const spokenBy = (game: GameHandle) =>
  game.evaluate(({ shadowRoot }) => shadowRoot.querySelector<HTMLElement>('[part=frame]').lang);

/** Changes the page's language, and lets the game lay itself out. */
const setPageLanguage = (game: GameHandle, language: string) =>
  game.evaluate(async (_, tag) => {
    document.documentElement.lang = tag;
    await new Promise(requestAnimationFrame);
  }, language);

const menuName = async (scope: Page | Frame) =>
  (await findGame(scope, 'slide-puzzle')).evaluate(
    ({ shadowRoot }) => shadowRoot.querySelector('summary').ariaLabel,
  );

it.each(LANGUAGES)('the pack for %s is pure ASCII', (language) => {
  const bytes = readFileSync(distPath(`lang/${language}.js`));
  expect(bytes.findIndex((byte) => byte > 127)).toBe(-1);
});

describe.each([
  ['a classic script', ''],
  ['a module', 'type="module"'],
])('as %s', (_, attributes) => {
  it('a pack loads before the games', async () => {
    const head = packScripts(attributes) + SCRIPT;
    const host = await hosts.open(easyGame('slide-puzzle'), { head });
    const game = await findGame(host.page, 'slide-puzzle');
    for (const language of LANGUAGES) {
      await setPageLanguage(game, language);
      expect(await menuName(host.page)).toBe(packs[language].common.menu);
    }
    await expectQuiet(host);
  });

  it('a pack loads after the games, and they change to it', async () => {
    const host = await hosts.open(easyGame('slide-puzzle'));
    const game = await findGame(host.page, 'slide-puzzle');
    for (const language of LANGUAGES) {
      await setPageLanguage(game, language);
      expect(await spokenBy(game)).toBe('en');
      await host.page.addScriptTag({ url: `/lang/${language}.js`, type: attributes && 'module' });
      await eventually(() => visibleText(game)).toContain(packs[language].puzzle.puzzleHelp);
    }
    await expectQuiet(host);
  });
});

/** Runs in the page. A misfit is a word, button or list that is not shown whole in the frame. */
function measure({ shadowRoot }: Element) {
  const frame = shadowRoot.querySelector<HTMLElement>('[part=frame]');
  const holds = (box: Element, { left, right, top, bottom }: DOMRect) => {
    const outer = box.getBoundingClientRect();
    const padding = box.matches('button') ? parseFloat(getComputedStyle(box).paddingLeft) : 0;
    const middle = (top + bottom) / 2;
    const isWithinSides = left > outer.left + padding - 1 && right < outer.right - padding + 1;
    // The menu hangs over the board, and may be longer than it.
    const mayBeBelow = box === frame || box.matches('[part=menu]');
    return isWithinSides && (mayBeBelow || (middle > outer.top && middle < outer.bottom));
  };
  const boxesRound = (element: Element): Element[] => {
    if (element === frame) return [frame];
    const isBox = element.matches('button') || getComputedStyle(element).overflow !== 'visible';
    return [...(isBox ? [element] : []), ...boxesRound(element.parentElement)];
  };

  const misfits: string[] = [];
  const texts = document.createTreeWalker(frame, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    if (text.parentElement.closest('.unseen, [part=board]')) continue;
    // Japanese lines may break after any character.
    const words = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Hangul}\p{M}]+|[\p{L}\d]/gu;
    for (const { 0: word, index } of text.data.matchAll(words)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const pieces = [...range.getClientRects()].filter(({ width }) => width);
      if (pieces.some(({ top }) => top !== pieces[0].top)) misfits.push(`"${word}" is split`);
      const fits = (box: Element) => pieces.every((piece) => holds(box, piece));
      if (!boxesRound(text.parentElement).every(fits)) misfits.push(`"${word}" is cut off`);
    }
  }
  for (const button of frame.querySelectorAll('button')) {
    if (!button.checkVisibility() || holds(frame, button.getBoundingClientRect())) continue;
    misfits.push(`The button "${button.ariaLabel ?? button.innerText}" sticks out`);
  }
  for (const list of frame.querySelectorAll('select')) {
    const given = list.offsetWidth;
    list.style.minWidth = 'max-content';
    if (list.offsetWidth > given) misfits.push(`The list with "${list.value}" is cut off`);
    list.style.minWidth = '';
  }
  if (document.documentElement.scrollWidth > 320) misfits.push('The page scrolls sideways');
  const boardWidth = frame.querySelector('.stage').clientWidth;
  return { spoken: frame.lang, boardWidth, misfits };
}

/** The game as it stands, in each language. Its board keeps the size that it has in English. */
async function expectFit(game: GameHandle, screen: string) {
  const english = await game.evaluate(measure);
  const found: string[] = [];
  for (const language of [...LANGUAGES, 'en']) {
    await setPageLanguage(game, language);
    const { spoken, boardWidth, misfits } = await game.evaluate(measure);
    expect(spoken).toBe(language);
    if (boardWidth < 0.9 * english.boardWidth) misfits.push('The board shrinks');
    found.push(...misfits.map((misfit) => `${language}: ${misfit}`));
  }
  expect.soft(found, screen).toEqual([]);
}

describe('on a screen of 320 px', () => {
  const PRIZE = 'win-text="Your coffee is waiting" win-code="BEANS-24" win-href="/map"';

  it.each(TAGS)('<%s> fits at the start, and with its menu open', async (tag) => {
    const { page } = await openOnPhone(`<${tag} persist></${tag}>`);
    const game = await findPainted(page, tag);
    await expectFit(game, 'the start');
    await pressButton(game, 'Menu');
    await expectFit(game, 'the menu');
  });

  it('gomoku fits against the computer', async () => {
    const { page } = await openOnPhone(easyGame('gomoku-board', 'opponent="black"'));
    const game = await findPainted(page, 'gomoku-board');
    await eventually(() => visibleText(game)).toContain('Your move');
    await expectFit(game, 'your move');
  });

  it('the gomoku editor fits, with all its fields shown', async () => {
    const { page } = await openOnPhone('<gomoku-editor></gomoku-editor>');
    await page.addScriptTag({ url: '/gomoku-editor.js' });
    const editor = (await page.waitForSelector('gomoku-editor:defined')) as GameHandle;
    await findPart(editor, 'frame');
    for (const summary of await editor.$$('>>> summary')) await summary.click();
    await expectFit(editor, 'the editor');
  });

  it.each(TAGS)('<%s> fits in play, and with its result', async (tag) => {
    const game = await findPainted((await openOnPhone(easyGame(tag))).page, tag);
    await makeMove(game);
    await expectFit(game, 'in play');
    await pressButton(game, 'New game');
    await winGame(game);
    await findButton(game, 'Share');
    await expectFit(game, 'the result');
  });

  it.each(TAGS)('<%s> fits with a prize and its statistics', async (tag) => {
    const { page } = await openOnPhone(easyGame(tag, `persist ${PRIZE}`));
    const game = await findPainted(page, tag);
    await winGame(game);
    await findButton(game, 'Copy');
    await pickFromMenu(game, 'Statistics');
    await findPart(game, 'stats');
    await expectFit(game, 'the prize and the statistics');
  });

  it('a set of gomoku problems fits, with a wrong answer and a right one', async () => {
    const problem = '(;GM[4]SZ[15]AB[gh][hh][ih]AW[aa][ca][oo]PL[B];B[jh])';
    const markup = `<gomoku-board problem position="${problem.repeat(2)}"></gomoku-board>`;
    const game = await findPainted((await openOnPhone(markup)).page, 'gomoku-board');
    await findPart(game, 'problems');
    await expectFit(game, 'the task');
    await clickCell(game, { x: 3, y: 3 });
    await findButton(game, 'Try again');
    await expectFit(game, 'a wrong answer');
    await pressButton(game, 'Try again');
    await clickCell(game, { x: 9, y: 7 });
    await eventually(() => visibleText(game)).toContain('Solved: 1 of 2');
    await expectFit(game, 'a right answer');
  });

  it('an error fits, and is in the language of the page down to its cause', async () => {
    const src = hosts.server.route('/twice.txt', 'h8 i9 h8');
    const { page } = await openOnPhone(`<gomoku-board src="${src}"></gomoku-board>`);
    const game = await findGame(page, 'gomoku-board');
    await eventually(() => partText(game, 'notice')).toContain(GOMOKU_ERRORS.onTakenPoint);
    await expectFit(game, 'the notice');
    for (const language of LANGUAGES) {
      const { common, gomoku } = packs[language];
      await setPageLanguage(game, language);
      const notice = await partText(game, 'notice');
      expect(notice).toContain(`${common.badFile}`.replace('{cause}', '').trim());
      expect(notice).toContain(gomoku.onTakenPoint);
      expect(notice).not.toMatch(/[{}]/);
    }
  });
});

describe('the iframe', () => {
  const packsFetched = () => hosts.server.requests.splice(0).filter((url) => /^\/lang\//.test(url));

  it('brings the language of its address, and no other', async () => {
    const address = `${hosts.server.origin}/embed.html?game=slide-puzzle`;
    const { page } = await hosts.visit(address);
    expect([await menuName(page), packsFetched()]).toEqual(['Menu', []]);
    for (const language of LANGUAGES) {
      await page.goto(`${address}&lang=${language}`);
      await eventually(() => menuName(page)).toBe(packs[language].common.menu);
      expect(packsFetched()).toEqual([`/lang/${language}.js`]);
    }
  });

  it('brings the language of the page round it', async () => {
    const markup = '<p lang="ar-EG"><iframe src="/embed.html?game=slide-puzzle"></iframe>';
    const { page } = await hosts.open(markup, { head: '' });
    await eventually(() => menuName(page.frames()[1])).toBe(packs.ar.common.menu);
    expect(packsFetched()).toEqual(['/lang/ar.js']);
  });
});

describe.each(['rtl', 'ltr'])('Arabic, in a page whose dir is %s', (dir) => {
  const { common, snake } = packs.ar;
  const open = async (tag: (typeof TAGS)[number]) => {
    const { page } = await openOnPhone(`<div lang="ar" dir="${dir}">${easyGame(tag)}</div>`);
    const game = await findPainted(page, tag);
    const leftOf = async (name: Message) =>
      (await (await findButton(game, `${name}`)).boundingBox()).x;
    expect(await leftOf(common.restart)).toBeGreaterThan(await leftOf(common.menu));
    return { page, game, leftOf };
  };

  /** The name of the cell that a screen reader finds at the left end of this row. */
  const leftmostIn = (game: GameHandle, row: number) =>
    game.evaluate(({ shadowRoot }, row) => {
      const cells = [...[...shadowRoot.querySelectorAll('[role=row]')].at(row).children];
      cells.sort((one, other) => one.getBoundingClientRect().x - other.getBoundingClientRect().x);
      return cells[0].ariaLabel ?? cells[0].textContent.trim();
    }, row);

  it('turns the bars round, and leaves tile 1 and the start of a replay at the left', async () => {
    const { page, game, leftOf } = await open('slide-puzzle');
    expect(await leftmostIn(game, 0)).toBe('1');
    await game.evaluate((element) => element.focus());
    await page.keyboard.press('ArrowLeft');
    expect((await readBoard(game)).tiles.slice(3, 6)).toEqual([5, 0, 6]);

    await winGame(game);
    await pressButton(game, `${common.replay}`);
    expect(await leftOf(common.first)).toBeLessThan(await leftOf(common.last));
  });

  it('turns the bars round, and leaves a1 at the bottom left', async () => {
    const { page, game } = await open('gomoku-board');
    await clickCell(game, { x: 0, y: 8 });
    expect(await leftmostIn(game, -1)).toBe(`a1 ${packs.ar.gomoku.white}`);
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    expect((await readBoard(game)).stones.at(-1)).toMatchObject({ x: 1, y: 8 });
  });

  it('turns the bars round, and leaves the snake its pad and arrow keys', async () => {
    const { page, game, leftOf } = await open('snake-game');
    const headX = async () => (await readBoard(game)).body[0].x;
    const start = await headX();
    await makeMove(game);
    expect(await leftOf(snake.left)).toBeLessThan(await leftOf(snake.right));
    await page.keyboard.press('ArrowRight');
    expect(await headX()).toBe(start + 1);
    await page.keyboard.press('ArrowDown');
    await (await findButton(game, `${snake.left}`)).tap();
    expect(await headX()).toBe(start);
  });
});
