// Dense screens and narrow ones.
import type { Page } from 'puppeteer-core';
import { describe, expect, it } from 'vitest';
import {
  easyGame,
  findPainted,
  type GameHandle,
  makeMove,
  pressButton,
  readStatus,
  TAGS,
  winGame,
} from '../support/host.js';
import { eventually, PHONE, PHONE_HEAD, snapshotOf, useHosts } from '../support/host/suite.js';

const hosts = useHosts();

/** The most by which a displayed canvas differs from the device pixels that it covers. */
const blurOf = (game: GameHandle) =>
  game.evaluate((element) => {
    const misfits = [...element.shadowRoot!.querySelectorAll('canvas')].flatMap((canvas) => {
      const { width, height } = canvas.getBoundingClientRect();
      if (!width) return [];
      return [canvas.width - width * devicePixelRatio, canvas.height - height * devicePixelRatio];
    });
    return misfits.length ? Math.max(...misfits.map(Math.abs)) : Infinity;
  });

/** Emulation tells media queries of a new ratio only with a new size. The game ignores the height. */
const setRatio = (page: Page, deviceScaleFactor: number) =>
  page.setViewport({ width: 700, height: 800 + 10 * deviceScaleFactor, deviceScaleFactor });

describe.each(TAGS)('<%s> has a canvas pixel for each device pixel', (tag) => {
  it.each([1, 1.5, 2, 3])('at a ratio of %d', async (ratio) => {
    const { page } = await hosts.open(easyGame(tag), { prepare: (page) => setRatio(page, ratio) });
    expect(await blurOf(await findPainted(page, tag))).toBeLessThan(1);
  });

  it('as the ratio changes in a game', async () => {
    const { page } = await hosts.open(easyGame(tag), { prepare: (page) => setRatio(page, 1) });
    const game = await findPainted(page, tag);
    await makeMove(game);
    const before = await snapshotOf(game);
    for (const ratio of [2, 1.5, 3, 1]) {
      await setRatio(page, ratio);
      await eventually(() => page.evaluate(() => devicePixelRatio)).toBe(ratio);
      await eventually(() => blurOf(game)).toBeLessThan(1);
    }
    expect(await snapshotOf(game)).toEqual(before);
  });

  it.each(['zoom:1.5', 'transform:scale(1.5);transform-origin:0 0'])('under %s', async (style) => {
    const { page } = await hosts.open(
      `<div style="${style}">${easyGame(tag, 'width="400"')}</div>`,
    );
    expect(await blurOf(await findPainted(page, tag))).toBeLessThan(2);
  });
});

/** What sticks out of the screen, is cut off or is too small to hit; and the game's height. */
const fitOf = (game: GameHandle) =>
  game.evaluate((element) => {
    const faults = document.documentElement.scrollWidth > 320 ? ['the page scrolls sideways'] : [];
    for (const part of element.shadowRoot!.querySelectorAll<HTMLElement>('[part], button')) {
      const { left, right, width, height } = part.getBoundingClientRect();
      if (!part.checkVisibility()) continue;
      const name = `${part.part} ${part.ariaLabel ?? part.textContent!.trim()}`;
      if (left < 0 || right > 320) faults.push(`${name} sticks out`);
      if (part.matches('button, summary') && Math.min(width, height) < 24) {
        faults.push(`${name} is too small`);
      }
      if (part.matches('[part~=counter], [part~=prompt]') && part.scrollWidth > width + 1) {
        faults.push(`${name} is cut off`);
      }
    }
    return { faults, height: element.offsetHeight };
  });

describe.each([
  ['with a mouse', { width: 320, height: 640 }],
  ['with touch', PHONE],
])('on a screen of 320 px %s', (_, viewport) => {
  it.each(TAGS)('<%s> fits in every status', async (tag) => {
    const { page } = await hosts.open(easyGame(tag, 'controls="all"'), {
      head: PHONE_HEAD,
      prepare: (page) => page.setViewport(viewport),
    });
    const game = await findPainted(page, tag);
    const expectFit = async (status: string) => {
      expect(await readStatus(game)).toBe(status);
      const { faults, height } = await fitOf(game);
      expect(faults, status).toEqual([]);
      expect(height, status).toBeLessThanOrEqual(viewport.height);
    };
    await expectFit('ready');
    await pressButton(game, 'Menu');
    await expectFit('ready');
    await page.keyboard.press('Escape');
    await makeMove(game);
    await expectFit('playing');
    if (tag === 'snake-game') {
      await page.keyboard.press('Space');
      await expectFit('paused');
    }
    await winGame(game);
    if (tag === 'slide-puzzle') {
      // The solver's count comes a moment later, and takes the prompt to a third line.
      const text = () => game.evaluate((element) => element.shadowRoot!.textContent);
      await eventually(text).toContain('best possible');
    }
    await expectFit('over');
    await pressButton(game, 'Replay');
    await expectFit('over');
    await game.evaluate((element) => element.load('no game').catch(() => {}));
    await expectFit('over');
  });
});
