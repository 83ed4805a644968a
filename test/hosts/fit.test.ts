// The whole game is on the screen: in a page, in an iframe and in full screen.
import { describe, expect, it } from 'vitest';
import {
  easyGame,
  findButton,
  findPainted,
  type GameHandle,
  makeMove,
  partBox,
  pickFromMenu,
  pressButton,
  TAGS,
  winGame,
} from '../support/host.js';
import { eventually, PHONE_HEAD, snapshotOf, useHosts } from '../support/host/suite.js';

const hosts = useHosts();
const PRIZE = 'win-text="Your coffee is waiting" win-code="BEANS-24" win-href="/map"';

const openAt = (width: number, height: number, markup: string) =>
  hosts.open(markup, {
    head: PHONE_HEAD,
    prepare: (page) => page.setViewport({ width, height, isMobile: true, hasTouch: true }),
  });

/** What lies off the screen, is cut off, covers the board or is too small for a finger. */
const faultsOf = (game: GameHandle) =>
  game.evaluate(({ shadowRoot }) => {
    const stage = shadowRoot.querySelector('[part=stage]').getBoundingClientRect();
    const parts = shadowRoot.querySelectorAll('[part=stage], [part=prompt], button, summary, a');
    return [...parts].flatMap((part) => {
      const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
      if (!width) return [];
      const isOverBoard = left < stage.right && top < stage.bottom && bottom > stage.top;
      const faults = {
        'is off the screen': left < 0 || top < -1 || right > innerWidth || bottom > innerHeight + 1,
        'is cut off': part.matches('[part=prompt]') && part.scrollHeight > height + 1,
        'covers the board': isOverBoard && !part.matches('[part=stage]'),
        'is small': part.matches('button, summary, a') && height < 44,
      };
      const name = part.ariaLabel ?? part.getAttribute('part') ?? part.textContent.trim();
      return Object.keys(faults).flatMap((fault) => (faults[fault] ? [`${name} ${fault}`] : []));
    });
  });

describe.each([
  [320, 480],
  [480, 320],
  [740, 360],
])('on a screen of %i by %i', (width, height) => {
  it.each(TAGS)('<%s> shows its board, controls and result together', async (tag) => {
    const { page } = await openAt(width, height, easyGame(tag, `width="100%" ${PRIZE}`));
    const game = await findPainted(page, tag);
    await game.evaluate((element) => element.scrollIntoView());
    expect(await faultsOf(game)).toEqual([]);
    if (width > height) expect((await partBox(game, 'stage')).height).toBeGreaterThan(0.7 * height);
    if (tag === 'snake-game') {
      await pressButton(game, 'Start');
      await findButton(game, 'Down');
      expect(await faultsOf(game)).toEqual([]);
    }
    await winGame(game);
    await findButton(game, 'Copy');
    expect(await faultsOf(game)).toEqual([]);
  });
});

it('shows all seven rows of a menu on a phone held sideways, clear of its button', async () => {
  const { page } = await openAt(740, 360, '<gomoku-board persist></gomoku-board>');
  const game = await findPainted(page, 'gomoku-board');
  await pressButton(game, 'Menu');
  const last = await (await findButton(game, 'More')).boundingBox();
  const button = await (await findButton(game, 'Menu')).boundingBox();
  const menu = await partBox(game, 'menu');
  expect(last.height).toBeGreaterThanOrEqual(44);
  expect(last.y + last.height).toBeLessThanOrEqual(Math.min(menu.y + menu.height, 360));
  expect(menu.x + menu.width).toBeLessThanOrEqual(button.x);
});

it.each([
  ['fit="width"', 360],
  ['width="200"', 200],
])('leaves a puzzle with %s as it is on a short screen', async (attributes, side) => {
  const { page } = await openAt(740, 360, easyGame('slide-puzzle', attributes));
  const frame = await partBox(await findPainted(page, 'slide-puzzle'), 'frame');
  expect(frame).toMatchObject({ width: side, height: side + 108 });
});

it('keeps the bars under a board in a narrow column', async () => {
  const { page } = await openAt(740, 360, `<div style="width:320px"><slide-puzzle>`);
  const game = await findPainted(page, 'slide-puzzle');
  expect(await partBox(game, 'stage')).toMatchObject({ width: 252, height: 252 });
});

it('reaches its full height in an iframe that follows it', async () => {
  const inner = hosts.publish('<body style="margin:0"><slide-puzzle></slide-puzzle>', {
    path: '/inner',
  });
  const { page } = await hosts.open(`<iframe src="${inner}" width="700"></iframe>`, { head: '' });
  const follow = () =>
    page.$eval('iframe', (frame) => {
      frame.height = `${frame.contentDocument.body.offsetHeight}`;
      return frame.height;
    });
  await findPainted(page.frames()[1], 'slide-puzzle');
  await eventually(follow).toBe('468');
});

describe('full screen', () => {
  const PAGE = `<body style="background:rgb(250,240,220)"><div style="transform:translate(0)">
    ${easyGame('slide-puzzle')}</div><p id="after">After`;

  async function begin() {
    const { page } = await hosts.open(PAGE);
    const game = await findPainted(page, 'slide-puzzle');
    await makeMove(game);
    const stageHeight = async () => (await partBox(game, 'stage')).height;
    const expectFull = async () => {
      await findButton(game, 'Leave full screen');
      await eventually(stageHeight).toBeGreaterThan(500);
      expect(await faultsOf(game)).not.toContainEqual(expect.stringMatching(/screen$|board$/));
      const background = await game.evaluate(
        ({ shadowRoot }) => getComputedStyle(shadowRoot.firstElementChild).backgroundImage,
      );
      expect(background).toContain('rgb(250, 240, 220)');
    };
    return { page, game, stageHeight, expectFull, before: await snapshotOf(game) };
  }

  it.each(['the menu', 'the page'])(
    'comes from %s, and leaves the game as it was',
    async (from) => {
      const { page, game, stageHeight, expectFull, before } = await begin();
      if (from === 'the menu') await pickFromMenu(game, 'Full screen');
      else await game.evaluate((element) => element.requestFullscreen());
      await expectFull();
      expect(await page.evaluate(() => document.fullscreenElement.localName)).toBe('slide-puzzle');
      await pressButton(game, 'Leave full screen');
      await eventually(stageHeight).toBe(360);
      expect(await snapshotOf(game)).toEqual(before);
    },
  );

  it('has a stand-in, which holds the place of the game and ends with Escape', async () => {
    const { page, game, stageHeight, expectFull, before } = await begin();
    const placeOfText = () => page.$eval('#after', (text) => text.getBoundingClientRect().top);
    const place = await placeOfText();
    await page.evaluate(() => delete Element.prototype.requestFullscreen);
    await pickFromMenu(game, 'Full screen');
    await expectFull();
    expect(await placeOfText()).toBe(place);
    await page.evaluate(() => addEventListener('keydown', ({ key }) => document.body.append(key)));
    await page.keyboard.press('Escape');
    await eventually(stageHeight).toBe(360);
    expect(await page.$eval('body', (body) => body.textContent)).not.toContain('Escape');
    expect([await placeOfText(), await snapshotOf(game)]).toEqual([place, before]);
  });
});
