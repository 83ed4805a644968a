// What pages, translators and browsers do to a game that is already there.
import { describe, expect, it } from 'vitest';
import {
  easyGame,
  findPainted,
  hueAt,
  makeMove,
  makePicture,
  partText,
  pickFromMenu,
  readBoard,
  TAGS,
  visibleText,
  winGame,
} from '../support/host.js';
import { eventually, useHosts } from '../support/host/suite.js';

const hosts = useHosts();

const redPicture = async () =>
  hosts.server.route('/red.png', {
    body: await makePicture(hosts.browser, { width: 90, height: 90, bands: ['#e00000'] }),
  });

/** As Chrome's translator does it: each text node gives way to nested elements. */
function translate(element) {
  const walker = document.createTreeWalker(element.shadowRoot, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
  for (const text of texts) {
    const font = document.createElement('font');
    font.appendChild(document.createElement('font')).textContent = text.data.toUpperCase();
    text.before(font);
    text.remove();
  }
}

describe.each(TAGS)('<%s>', (tag) => {
  it('goes on writing where a translator has replaced its text', async () => {
    const { page } = await hosts.open(easyGame(tag) + easyGame(tag));
    const [translated, plain] = [await findPainted(page, tag), await page.$(`${tag} + ${tag}`)];
    await translated.evaluate(translate);
    await winGame(translated);
    await winGame(plain);
    const words = async (game) => (await visibleText(game)).replace(/\d+:\d\d/g, '');
    await eventually(async () => (await words(translated)).toLowerCase()).toBe(
      (await words(plain)).toLowerCase(),
    );
    expect(await partText(translated, 'counter')).toMatch(/[A-Z]{4}/);
  });

  it('paints again, with its picture, when lost contexts come back', async () => {
    const { page } = await hosts.open(easyGame(tag, `image="${await redPicture()}"`));
    const game = await findPainted(page, tag);
    const hue = () => hueAt(game, { x: 0.4, y: 0.4 });
    await eventually(hue).toBe('red');
    const bitmaps = await page.queryObjects(await page.evaluateHandle('ImageBitmap.prototype'));
    await game.evaluate((element, bitmaps) => {
      // A lost bitmap keeps its size, and draws nothing.
      const { drawImage } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.drawImage = function (image, ...place) {
        if (!bitmaps.includes(image)) drawImage.call(this, image, ...place);
      };
      for (const canvas of element.shadowRoot.querySelectorAll('canvas')) {
        canvas.getContext('2d').reset();
        canvas.dispatchEvent(new Event('contextrestored'));
      }
    }, bitmaps);
    await eventually(hue).toBe('red');
  });
});

describe('the <div> form', () => {
  it('gets the same game back when a page empties it', async () => {
    const { page } = await hosts.open('<div data-parlor="gomoku-board" data-size="9"></div>');
    const game = await findPainted(page, 'gomoku-board');
    await makeMove(game);
    await page.$eval('div', (holder) => holder.replaceChildren());
    expect((await readBoard(await findPainted(page, 'gomoku-board'))).stones).toHaveLength(1);
  });

  it('shows its picture once: in the game, or else by itself', async () => {
    const body = `<div data-parlor="slide-puzzle"><p><img src="${await redPicture()}"></p></div>`;
    const isShown = (page) => page.$eval('img', (image) => image.checkVisibility());
    const { page } = await hosts.open(body);
    const game = await findPainted(page, 'slide-puzzle');
    await eventually(() => hueAt(game, { x: 0, y: 0 })).toMatch(/red/);
    expect(await isShown(page)).toBe(false);
    expect(await isShown((await hosts.open(body, { head: '' })).page)).toBe(true);
  });
});

it('three scripts watch the page with one observer, which finds new games and languages', async () => {
  const { page } = await hosts.open(TAGS.map((tag) => easyGame(tag)).join(''), {
    head: TAGS.map((tag) => `<script src="/${tag}.js" defer></script>`).join(''),
    prepare: (page) =>
      page.evaluateOnNewDocument(() => {
        const { observe } = MutationObserver.prototype;
        window.watchers = new Set();
        MutationObserver.prototype.observe = function (target, options) {
          if (target === document) watchers.add(this);
          observe.call(this, target, options);
        };
      }),
  });
  const holders = TAGS.map((tag) => `<p><span data-parlor="${tag}"></span>`).join('');
  await page.evaluate(`document.body.insertAdjacentHTML('beforeend', '<main>${holders}</main>')`);
  await page.evaluate("document.documentElement.lang = 'zh'");
  await eventually(() =>
    page.$$eval(TAGS.join(), (games) =>
      games.map((game) => game.shadowRoot.querySelector('[part=frame]')?.lang),
    ),
  ).toEqual(Array(6).fill('zh-Hans'));
  expect(await page.evaluate('watchers.size')).toBe(1);
});

it('the input of a file dialog is in the page until it is answered, and in no form', async () => {
  const { page } = await hosts.open(`<form>${easyGame('gomoku-board')}</form>`);
  const game = await findPainted(page, 'gomoku-board');
  const forms = () => page.$$eval('[type=file]', (inputs) => inputs.map(({ form }) => !!form));
  const [dialog] = await Promise.all([page.waitForFileChooser(), pickFromMenu(game, 'Open')]);
  expect(await forms()).toEqual([false]);
  await dialog.accept([await hosts.file('game.pos', 'h8i9')]);
  await eventually(forms).toEqual([]);
});
