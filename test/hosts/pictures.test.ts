import { truncate } from 'node:fs/promises';
import { beforeAll, describe, expect, it } from 'vitest';
import {
  BANDS,
  chooseFile,
  colorAt,
  dropFile,
  easyGame,
  findPainted,
  type GameHandle,
  hueAt,
  makeMove,
  makePicture,
  partText,
  withExifTurn,
} from '../support/host.js';
import {
  eventually,
  expectQuiet,
  expectWins,
  type PageOptions,
  snapshotOf,
  STRICT_POLICY,
  useHosts,
} from '../support/host/suite.js';

const hosts = useHosts();
const { red, green, blue } = BANDS;
const svg = (size: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${[red, green, blue]
    .map((fill, x) => `<rect x="${x * 33.4}%" width="34%" height="100%" fill="${fill}"/>`)
    .join('')}</svg>`;

/** The top row and the right column but its last tile are in place, so they show the picture. */
async function openPuzzle(attributes = '', options?: PageOptions) {
  const host = await hosts.open(easyGame('slide-puzzle', attributes), options);
  return { host, game: await findPainted(host.page, 'slide-puzzle') };
}

async function topRow(game: GameHandle) {
  const hues = [];
  for (const x of [0, 1, 2]) hues.push(await hueAt(game, { x, y: 0 }));
  return hues.join(' ');
}

const linked = (name: string, body: string | Buffer, server = hosts.server) =>
  openPuzzle(`image="${server.route(`/${name}`, { body })}"`);

async function opened(name: string, body: string | Buffer, options?: PageOptions) {
  const puzzle = await openPuzzle('', options);
  await chooseFile(puzzle.game, await hosts.file(name, body));
  return puzzle;
}

describe.each([
  ['by its URL', linked],
  ['from the file dialog', opened],
])('a picture %s', (_, show) => {
  it.each(['png', 'jpeg', 'webp'] as const)('is cropped, not stretched, as %s', async (type) => {
    const bands = [blue, blue, blue, red, green, blue, red, red, red];
    const picture = await makePicture(hosts.browser, { width: 900, height: 300, type, bands });
    const { game } = await show(`wide.${type}`, picture);
    await eventually(() => topRow(game)).toBe('red green blue');
  });

  it.each([300, 3000])('of %i px is turned upright by its EXIF', async (side) => {
    // Upright it is twice as high as wide, and its middle square shows three bands from the top.
    const bands = [blue, blue, blue, red, red, green, green, blue, blue, red, red, red];
    const jpeg = await makePicture(hosts.browser, {
      width: 2 * side,
      height: side,
      type: 'jpeg',
      bands,
    });
    const { game } = await show('turned.jpg', withExifTurn(jpeg));
    await eventually(() => topRow(game)).toBe('red red red');
    expect(await hueAt(game, { x: 2, y: 1 })).toBe('green');
  });

  it.each(['viewBox="0 0 30 30"', ''])('shows as an SVG without a size (%s)', async (size) => {
    const { game } = await show('bands.svg', svg(size));
    await eventually(() => hueAt(game, { x: 1, y: 0 })).toBe('green');
    if (size) expect(await topRow(game)).toBe('red green blue');
  });

  it.each([
    [3000, 1],
    [1, 3000],
  ])('of %ix%i px is shown', async (width, height) => {
    const picture = await makePicture(hosts.browser, { width, height, bands: [green] });
    const { host, game } = await show('thin.png', picture);
    await eventually(() => topRow(game)).toBe('green green green');
    expect(await host.events('error')).toEqual([]);
  });

  it('that is transparent still has tiles that differ from the gap', async () => {
    const bands = ['transparent', green, 'transparent'];
    const { game } = await show(
      'clear.png',
      await makePicture(hosts.browser, { width: 90, height: 90, bands }),
    );
    await eventually(() => hueAt(game, { x: 1, y: 0 })).toBe('green');
    const [[tile], [gap]] = [
      await colorAt(game, { x: 0, y: 0 }),
      await colorAt(game, { x: 0, y: 1 }),
    ];
    expect(Math.abs(tile - gap)).toBeGreaterThan(100);
  });

  it('that is no picture gets a message, and the game goes on', async () => {
    const { host, game } = await show('words.png', 'Only words.');
    await eventually(() => partText(game, 'notice')).toMatch(/not a picture/);
    expect(await host.events('error')).toHaveLength(1);
    await expectWins(host, ['slide-puzzle']);
  });
});

describe('a photo of 48 megapixels', () => {
  let photo: Buffer;
  beforeAll(async () => {
    photo = await makePicture(hosts.browser, {
      width: 8000,
      height: 6000,
      type: 'jpeg',
      isGrainy: true,
    });
  });

  it.each([
    ['from the file dialog', () => opened('photo.jpg', photo)],
    ['by its URL', () => linked('photo.jpg', photo)],
    ['from an origin without CORS', () => linked('photo.jpg', photo, hosts.other)],
  ])('opens %s', async (_, show) => {
    const { host, game } = await show();
    await eventually(() => topRow(game)).toBe('red green blue');
    await expectWins(host, ['slide-puzzle']);
    expect(await host.events('error')).toEqual([]);
  });
});

describe('an opened picture', () => {
  const bands = () => makePicture(hosts.browser, { width: 90, height: 90, type: 'jpeg' });

  async function openPadded(bytes: number) {
    const path = await hosts.file('padded.jpg', await bands());
    await truncate(path, bytes);
    const { host, game } = await openPuzzle();
    await makeMove(game);
    const before = await snapshotOf(game);
    await chooseFile(game, path);
    return { host, game, before };
  }

  it('may be 100 MB', async () => {
    const { game, before } = await openPadded(100e6);
    await eventually(() => topRow(game)).toBe('red green blue');
    expect(await snapshotOf(game)).toEqual(before);
  });

  it('is refused above 100 MB, and the game stays', async () => {
    const { host, game, before } = await openPadded(100 * 2 ** 20 + 1);
    await eventually(() => partText(game, 'notice')).toContain('100 MB');
    expect(await host.events('error')).toHaveLength(1);
    expect(await snapshotOf(game)).toEqual(before);
  });

  it('shows under a strict policy, and never leaves the browser', async () => {
    const { host, game } = await opened('bands.jpg', await bands(), { policy: STRICT_POLICY });
    await eventually(() => topRow(game)).toBe('red green blue');
    expect(hosts.server.requests).toEqual(['/', '/parlor.js']);
    await expectQuiet(host);
  });

  it('gets a message that says why, if it is an SVG under a strict policy', async () => {
    const { host, game } = await opened('bands.svg', svg(''), { policy: STRICT_POLICY });
    await eventually(() => partText(game, 'notice')).toMatch(/page.*SVG/);
    await expectWins(host, ['slide-puzzle']);
  });

  it('can be dropped on the board', async () => {
    const { game } = await openPuzzle();
    await dropFile(game, await hosts.file('bands.jpg', await bands()));
    await eventually(() => topRow(game)).toBe('red green blue');
  });
});

it("shows the page's own SVG under a strict policy", async () => {
  const image = hosts.server.route('/bands.svg', svg('viewBox="0 0 30 30"'));
  const { host, game } = await openPuzzle(`image="${image}"`, { policy: STRICT_POLICY });
  await eventually(() => topRow(game)).toBe('red green blue');
  await expectQuiet(host);
});

it('counts the tiles out of place in a picture that it may not read', async () => {
  const body = await makePicture(hosts.browser, { width: 90, height: 90, bands: [green] });
  const image = hosts.other.route('/plain.png', { body });
  const host = await hosts.open(
    `<slide-puzzle tiles="2 1 4 3 6 5 8 7 9" mode="swap" image="${image}"></slide-puzzle>`,
  );
  const game = await findPainted(host.page, 'slide-puzzle');
  await eventually(() => topRow(game)).toBe('green green green');
  await game.evaluate((element) => element.swap(1, 2));
  await eventually(() => partText(game, 'prompt')).toContain('Tiles out of place: 6');
  await expectQuiet(host);
});

it('asks once for a picture, however the page is resized', async () => {
  const { host, game } = await linked(
    'once.png',
    await makePicture(hosts.browser, { width: 90, height: 90 }),
  );
  await eventually(() => topRow(game)).toBe('red green blue');
  await host.page.setViewport({ width: 300, height: 700, deviceScaleFactor: 2 });
  await eventually(() => topRow(game)).toBe('red green blue');
  expect(hosts.server.requests).toEqual(['/', '/parlor.js', '/once.png']);
});
