// Light and dark pages, reduced motion and forced colours.
import type { Page } from 'puppeteer-core';
import { describe, expect, it } from 'vitest';
import {
  colorAt,
  easyGame,
  findPainted,
  findPart,
  type GameHandle,
  holdTime,
  hueAt,
  makeMove,
  readBoard,
  TAGS,
  winGame,
} from '../support/host.js';
import { eventually, expectWins, SCRIPT, snapshotOf, useHosts } from '../support/host/suite.js';

const hosts = useHosts();

/** By the protocol, because Puppeteer's own method refuses `forced-colors`. */
async function prefer(page: Page, name: string, value: string) {
  const session = await page.createCDPSession();
  await session.send('Emulation.setEmulatedMedia', { features: [{ name, value }] });
  expect(await page.evaluate((query) => matchMedia(query).matches, `(${name}:${value})`)).toBe(
    true,
  );
}

describe("the snake's field follows the page", () => {
  const isDark = async (game: GameHandle) =>
    Math.max(...(await colorAt(game, { x: 0, y: 0 }))) < 90;
  async function open(style: string) {
    const head = `${SCRIPT}<style>${style}</style>`;
    const { page } = await hosts.open(easyGame('snake-game'), { head });
    const game = await findPainted(page, 'snake-game');
    expect(await isDark(game)).toBe(false);
    return { page, game };
  }

  it('when a class switches its theme, and back', async () => {
    const { page, game } = await open('.dark { background: #111; color: #eee }');
    await makeMove(game);
    const before = await snapshotOf(game);
    for (const wanted of [true, false]) {
      await page.evaluate(() => document.body.classList.toggle('dark'));
      await eventually(() => isDark(game)).toBe(wanted);
    }
    expect(await snapshotOf(game)).toEqual(before);
  });

  it('when it turns dark with the system', async () => {
    const { page, game } = await open(':root { color-scheme: light dark }');
    await prefer(page, 'prefers-color-scheme', 'dark');
    await eventually(() => isDark(game)).toBe(true);
  });

  it('when it stays light on a dark system', async () => {
    const { page, game } = await open('');
    await prefer(page, 'prefers-color-scheme', 'dark');
    await makeMove(game);
    expect(await isDark(game)).toBe(false);
  });

  it('when it sets --parlor-board, also under reduced motion', async () => {
    const { page, game } = await open('');
    await prefer(page, 'prefers-reduced-motion', 'reduce');
    await page.evaluate(() => document.body.style.setProperty('--parlor-board', 'blue'));
    await eventually(() => hueAt(game, { x: 0, y: 0 })).toBe('blue');
  });
});

describe.each(TAGS)('<%s>', (tag) => {
  it.each([
    ['no-preference', true],
    ['reduce', false],
  ])('with a motion preference of %s, animates: %s', async (value, animates) => {
    const { page } = await hosts.open(easyGame(tag));
    const game = await findPainted(page, tag);
    await prefer(page, 'prefers-reduced-motion', value);
    const advance = await holdTime(page);
    await makeMove(game);
    expect((await advance(1000)).callbacks > 0).toBe(animates);
    await game.evaluate((element) =>
      element.addEventListener('win', () =>
        queueMicrotask(() => {
          const lasting = element
            .shadowRoot!.getAnimations()
            .filter((animation) => +animation.effect!.getComputedTiming().duration! > 10);
          document.title = `${lasting.length > 0}`;
        }),
      ),
    );
    await winGame(game);
    expect(await page.title()).toBe(`${animates}`);
  });

  it('in forced colours shows its pieces and its focus, and can be won', async () => {
    const host = await hosts.open(easyGame(tag));
    const { page } = host;
    await prefer(page, 'forced-colors', 'active');
    const game = await findPainted(page, tag);
    const frame = await findPart(game, 'frame');
    const unfocused = await frame.screenshot({ encoding: 'base64' });
    await page.keyboard.press('Shift');
    await game.evaluate((element) => element.focus());
    expect((await frame.screenshot({ encoding: 'base64' })) === unfocused).toBe(false);

    if (tag === 'gomoku-board')
      await game.evaluate((board) => board.place('a1') && board.place('i9'));
    const { body, stones } = await readBoard(game);
    // A tile and the gap; a white and a black stone, off their marks; the snake and the field.
    const pair = body
      ? [body[2], { x: 0, y: 0 }]
      : (stones?.map(({ x, y }) => ({ x: x + 0.25, y })) ?? [
          { x: 1, y: 0 },
          { x: 0, y: 1 },
        ]);
    await eventually(async () => {
      const [one, other] = [await colorAt(game, pair[0]), await colorAt(game, pair[1])];
      return Math.hypot(...one.map((channel, index) => channel - other[index]));
    }).toBeGreaterThan(80);
    await expectWins(host, [tag]);
  });
});
