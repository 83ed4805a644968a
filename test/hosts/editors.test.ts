// What editors and content systems do to an author's markup.
import { describe, expect, it } from 'vitest';
import {
  easyGame,
  findGame,
  findPart,
  partBox,
  partText,
  readBoard,
  TAGS,
  winGame,
} from '../support/host.js';
import { eventually, expectQuiet, expectWins, useHosts } from '../support/host/suite.js';

const hosts = useHosts();

describe('size', () => {
  it.each(['”4″', '"4×4"', '”4×4″', '"4 X 4"', '"4*4"', '"４"', '" 4 "'])(
    'reads %s',
    async (size) => {
      const host = await hosts.open(`<slide-puzzle size=${size}></slide-puzzle>`);
      const board = await readBoard(await findGame(host.page, 'slide-puzzle'));
      expect(board).toMatchObject({ columns: 4, rows: 4 });
      await expectQuiet(host);
    },
  );

  it.each(['400px', '400'])('of %s gets one message that points to width', async (size) => {
    const host = await hosts.open(`<slide-puzzle size="${size}"></slide-puzzle>`);
    expect((await readBoard(await findGame(host.page, 'slide-puzzle'))).columns).toBe(3);
    await eventually(() => host.messages).toEqual([
      expect.stringMatching(/^warn.*size.*400.*width/),
    ]);
    expect(await host.events('error')).toHaveLength(1);
  });
});

it('takes curled quotes and dashes in other attributes', async () => {
  const host = await hosts.open(
    '<slide-puzzle gap=”top–left” width=”240″ seed=”a” shuffle-moves=”1″></slide-puzzle>',
  );
  const game = await findGame(host.page, 'slide-puzzle');
  expect((await partBox(game, 'frame')).width).toBe(240);
  await winGame(game);
  expect((await readBoard(game)).tiles[0]).toBe(0);
  expect((await host.events('win'))[0].detail.seed).toBe('a');
  await expectQuiet(host);
});

describe('<div data-parlor>', () => {
  const divs = `<div data-parlor="slide-puzzle" data-size="2" data-seed="div"></div>
    <div data-parlor="gomoku-board" data-size="9"></div>
    <div data-parlor="snake-game" data-size="9" data-speed="0" data-target="1"></div>`;
  const blocking = '<script src="/parlor.js"></script>';

  it.each([
    ['deferred', undefined, divs],
    ['first', blocking, divs],
    ['twice', blocking, divs + blocking],
  ])('is filled once, with the script %s', async (_, head, body) => {
    const host = await hosts.open(body, { head });
    await expectWins(host, TAGS);
    expect(await host.page.$$(TAGS.join())).toHaveLength(3);
    expect((await readBoard(await findGame(host.page, 'slide-puzzle'))).columns).toBe(2);
    await expectQuiet(host);
  });

  it('is filled when it comes later', async () => {
    const host = await hosts.open('');
    await host.page.evaluate((markup) => {
      document.body.innerHTML = markup;
    }, divs);
    await expectWins(host, TAGS);
  });

  it('gives a prize, as text, and passes on no handler or style', async () => {
    const host = await hosts.open(`<div data-parlor="slide-puzzle" data-size="2"
      data-win-text="<b>Miso</b>" data-win-href="/prize" data-win-label="Claim"
      data-onclick="document.title='clicked'" data-style="display:none"></div>`);
    const game = await findGame(host.page, 'slide-puzzle');
    await winGame(game);
    expect(await partText(game, 'prompt')).toContain('<b>Miso</b>');
    expect(await host.page.title()).toBe('Host');
    const link = await findPart(game, 'link');
    hosts.server.route('/prize', 'A prize');
    await Promise.all([host.page.waitForNavigation(), link.click()]);
    expect(host.page.url()).toBe(`${hosts.server.origin}/prize`);
  });
});

it('shows a <span slot="win"> among automatic paragraphs and line breaks', async () => {
  const content = '<br>\n<span slot="win">Code MISO</span><br>\n';
  const host = await hosts.open(`<p>${easyGame('slide-puzzle', '', content)}</p>`);
  await expectWins(host, ['slide-puzzle']);
  expect(await host.page.$eval('span', (span) => span.checkVisibility())).toBe(true);
  await expectQuiet(host);
});

describe('a self-closed tag', () => {
  it.each(TAGS)('<%s /> keeps the article visible below it, and warns once', async (tag) => {
    const unclosed = easyGame(tag).replace(`></${tag}>`, ' />');
    const host = await hosts.open(`${unclosed}<p id="rest">The rest of the article.</p>`);
    const frame = await partBox(await findGame(host.page, tag), 'frame');
    const rest = (await (await host.page.$('#rest'))!.boundingBox())!;
    expect(rest.y).toBeGreaterThanOrEqual(frame.y + frame.height);
    expect(rest.width).toBeGreaterThan(1200);
    expect(frame.width).toBeLessThanOrEqual(640);
    await expectWins(host, [tag]);
    expect(host.messages).toEqual([expect.stringContaining(`</${tag}>`)]);
  });

  it('leaves the later games and inputs that it swallows working', async () => {
    const rest = `<input>${easyGame('gomoku-board')}${easyGame('slide-puzzle')}`;
    const host = await hosts.open(`<snake-game />${rest}`);
    await host.page.type('input', 'was d');
    expect(await host.page.$eval('input', (input) => input.value)).toBe('was d');
    expect(await host.events('gamestart')).toEqual([]);
    await expectWins(host, ['gomoku-board', 'slide-puzzle']);
  });
});
