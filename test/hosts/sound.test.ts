import { expect, it } from 'vitest';
import {
  cellCentre,
  easyGame,
  findPainted,
  makeMove,
  pressButton,
  TAGS,
  winGame,
} from '../support/host.js';
import { eventually, PHONE, PHONE_HEAD, useHosts } from '../support/host/suite.js';

declare const heard: { contexts: AudioContext[]; tones: number; vibrations: number };

const hosts = useHosts();

function listen() {
  Object.assign(window, { heard: { contexts: [], tones: 0, vibrations: 0 } });
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      heard.contexts.push(this);
    }
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    heard.tones++;
    start.call(this, when);
  };
  navigator.vibrate = () => Boolean(++heard.vibrations);
}

async function open(markup: string) {
  const { page } = await hosts.open(markup, {
    head: PHONE_HEAD,
    prepare: (page) => Promise.all([page.setViewport(PHONE), page.evaluateOnNewDocument(listen)]),
  });
  const read = () =>
    page.evaluate(() => ({ ...heard, contexts: heard.contexts.map(({ state }) => state) }));
  return { page, read, game: await findPainted(page, 'body > *') };
}

const SILENCE = { contexts: [], tones: 0, vibrations: 0 };

it.each(TAGS)('<%s sound> is heard, and then nothing runs', async (tag) => {
  const { game, read } = await open(easyGame(tag, 'sound'));
  await winGame(game);
  expect((await read()).tones).toBeGreaterThan(4);
  await eventually(read).toMatchObject({ contexts: ['suspended'], vibrations: 0 });
});

it('makes no audio context before a gesture, and vibrates under a finger', async () => {
  const { page, game, read } = await open(easyGame('slide-puzzle', 'sound="on"'));
  await game.evaluate((element) => element.slide(4));
  expect(await read()).toEqual(SILENCE);
  const { x, y } = await cellCentre(game, { x: 1, y: 2 });
  await page.touchscreen.tap(x, y);
  await eventually(read).toMatchObject({ tones: 2, vibrations: 1 });
});

it('is off by default', async () => {
  const { game, read } = await open(easyGame('slide-puzzle'));
  await winGame(game);
  expect(await read()).toEqual(SILENCE);
});

it("keeps the reader's choice, which beats the author's", async () => {
  const { page, game, read } = await open(easyGame('slide-puzzle', 'sound="on" persist'));
  await pressButton(game, 'Menu');
  await page.click('>>> label::-p-text(Sound)');
  await page.reload();
  await makeMove(await findPainted(page, 'slide-puzzle'));
  expect(await read()).toEqual(SILENCE);
});
