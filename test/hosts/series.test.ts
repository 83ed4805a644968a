import { beforeAll, describe, expect, it } from 'vitest';
import { BANDS, findPainted, hueAt, makePicture, partText, pressButton } from '../support/host.js';
import { eventually, expectQuiet, useHosts } from '../support/host/suite.js';

const hosts = useHosts();
/** 20,814 days from 1970, which is a multiple of 3, and of 2. */
const DAY = '2026-12-27';

const figure = (name: string, attributes = '') =>
  `<figure hidden ${attributes}><img src="/${name}.png" loading="lazy" alt="${name}">
    <figcaption>All ${name}</figcaption></figure>`;
const puzzle = (series: string, ...figures: string[]) =>
  `<slide-puzzle series="${series}" tiles="1 2 3 4 5 6 0 7 8" persist>${figures.join('')}</slide-puzzle>`;
const [RED, GREEN, BLUE] = Object.keys(BANDS).map((name) => figure(name));
const fetched = () => hosts.server.requests.filter((path) => /^\/\w+\.png$/.test(path));

const setDay = (page, day: string) =>
  page.evaluateOnNewDocument(
    (noon) => Object.assign(Date, { now: () => noon }),
    Date.parse(`${day}T12:00`),
  );
const openOn = (day: string, body: string, options = {}) =>
  hosts.open(body, { prepare: (page) => setDay(page, day), ...options });

async function expectPicture({ page }, name: string, moves = 0) {
  const game = await findPainted(page, 'slide-puzzle');
  await eventually(() => hueAt(game, { x: 1, y: 1 })).toBe(name);
  expect(await game.evaluate(({ board }) => board.moves)).toBe(moves);
  return game;
}

const slide = (game, ...tiles: number[]) =>
  game.evaluate((element, all) => all.forEach((tile) => element.slide(tile)), tiles);

beforeAll(async () => {
  for (const [name, color] of Object.entries(BANDS)) {
    const body = await makePicture(hosts.browser, { width: 90, height: 90, bands: [color] });
    hosts.server.route(`/${name}.png`, { body });
  }
});

describe('series="daily"', () => {
  it("fetches only the day's picture, tells its story, and has another tomorrow", async () => {
    const head = '<script src="/parlor.js"></script>';
    const host = await openOn('2026-12-28', puzzle('daily', RED, GREEN, BLUE), { head });
    let game = await expectPicture(host, 'green');
    expect(fetched()).toEqual(['/green.png']);
    await slide(game, 8);
    await eventually(() => partText(game, 'caption')).toBe('All green');
    expect((await host.events('win'))[0].detail.seed).toBe('2026-12-28');

    await setDay(host.page, '2026-12-29');
    await host.page.reload();
    game = await expectPicture(host, 'blue');
    expect(await game.evaluate(({ stats }) => stats.streak)).toBe(1);
    await host.page.goto(`${hosts.server.origin}/?slide-puzzle_0=${DAY}`);
    await expectPicture(host, 'red');
    await expectQuiet(host);
  });

  it('gives a dated picture its day, and warns of a date that is none', async () => {
    const dated = [figure('green', 'data-date="soon"'), figure('blue', `data-date="${DAY}"`)];
    const host = await openOn(DAY, puzzle('daily', RED, ...dated));
    await expectPicture(host, 'blue');
    expect(host.messages).toEqual([expect.stringContaining('data-date="soon" is not valid')]);
  });

  it("shows no other day's picture or caption for one that fails", async () => {
    const host = await openOn(DAY, puzzle('daily', figure('gone'), GREEN));
    const game = await findPainted(host.page, 'slide-puzzle');
    await eventually(() => partText(game, 'notice')).toContain('Cannot open the picture');
    expect((await host.events('error'))[0].detail.message).toContain('/gone.png');
    await slide(game, 8);
    await eventually(() => partText(game, 'caption')).toBe('All gone');
    expect(fetched()).toEqual(['/gone.png']);
  });

  it("keeps a game's picture as others are added, and its moves when that is removed", async () => {
    const host = await openOn('2026-12-30', puzzle('daily', RED, GREEN));
    await slide(await expectPicture(host, 'green'), 7);
    hosts.publish(puzzle('daily', RED, GREEN, BLUE));
    await host.page.reload();
    await expectPicture(host, 'green', 1);
    hosts.publish(puzzle('daily', RED, BLUE));
    await host.page.reload();
    await expectPicture(host, 'blue', 1);
  });

  it('keeps a game as the pictures are reordered and the first is removed', async () => {
    const host = await openOn('2026-12-30', puzzle('daily', RED, GREEN));
    await slide(await expectPicture(host, 'green'), 7);
    hosts.publish(puzzle('daily', GREEN, RED));
    await host.page.reload();
    await slide(await expectPicture(host, 'green', 1), 7);
    hosts.publish(puzzle('daily', BLUE, GREEN));
    await host.page.reload();
    await expectPicture(host, 'green', 2);
    hosts.publish(puzzle('daily', BLUE));
    await host.page.reload();
    await expectPicture(host, 'blue', 0);
  });
});

it.each([
  ['a daily series', puzzle('daily', figure('flaky'), GREEN)],
  ['series="next"', puzzle('next', figure('flaky'), GREEN)],
  ['a child picture', puzzle('', '<img src="/flaky.png" alt="">')],
  ['image', puzzle('').replace('persist', 'persist image="/flaky.png"')],
])('a begun game of %s outlasts a picture that fails, and asks for it again', async (_, body) => {
  const red = await makePicture(hosts.browser, { width: 90, height: 90, bands: [BANDS.red] });
  const headers = { 'cache-control': 'no-store' };
  hosts.server.route('/flaky.png', { body: red, headers });
  const host = await openOn(DAY, body);
  await slide(await expectPicture(host, 'red'), 7);
  hosts.server.route('/flaky.png', { body: 'Try later', headers });
  await host.page.reload();
  const game = await findPainted(host.page, 'slide-puzzle');
  await eventually(() => partText(game, 'notice')).toMatch(/Cannot open the picture.*Try again/s);
  await slide(game, 7);
  await eventually(() => partText(game, 'prompt')).toContain('The picture is missing');
  hosts.server.route('/flaky.png', { body: red, headers });
  await (await game.$('>>> [part=action]'))!.click();
  await expectPicture(host, 'red', 2);
  await host.page.reload();
  await expectPicture(host, 'red', 2);
  expect(fetched()).not.toContain('/green.png');
});

it('series="next" passes over a picture that fails before play, and tells only the author', async () => {
  const host = await hosts.open(puzzle('next', figure('gone'), GREEN));
  const game = await expectPicture(host, 'green');
  expect(await game.$('>>> [part~=notice]')).toBeNull();
  expect((await host.events('error'))[0].detail.message).toContain('/gone.png');
  await slide(game, 7);
  await host.page.reload();
  await expectPicture(host, 'green', 1);
});

it('an iframe takes a series from several image parameters', async () => {
  const query =
    'game=slide-puzzle&series=next&tiles=1+2+3+4+5+6+0+7+8&image=red.png&image=blue.png';
  const host = await hosts.visit(`${hosts.server.origin}/embed.html?${query}`);
  const game = await expectPicture(host, 'red');
  expect(fetched()).toEqual(['/red.png']);
  await slide(game, 8);
  await game.evaluate((element) => element.restart());
  await expectPicture(host, 'blue');
});

it('series="next" tells the story first, and has the next picture ready behind an arrow', async () => {
  const host = await hosts.open(puzzle('next', RED, GREEN, BLUE));
  const game = await expectPicture(host, 'red');
  await slide(game, 8);
  await eventually(() => partText(game, 'prompt')).toMatch(/^\s*All red.*Solved.*Next picture/s);
  expect(await game.$('>>> [part=action] svg')).not.toBeNull();
  await eventually(fetched).toEqual(['/red.png', '/green.png']);
  await pressButton(game, 'Next picture');
  await expectPicture(host, 'green');
  expect(fetched()).toHaveLength(2);
});

it('series="next" goes on after each win, through a reload, and links to its picture', async () => {
  const host = await hosts.open(puzzle('next', RED, GREEN, BLUE));
  let game = await expectPicture(host, 'red');
  await slide(game, 7);
  await game.evaluate((element) => element.restart());
  await slide(await expectPicture(host, 'red'), 8);
  await game.evaluate((element) => element.restart());
  await expectPicture(host, 'green');
  await host.page.reload();
  game = await expectPicture(host, 'green');
  await slide(game, 8);
  const [{ detail }] = await host.events('win');
  await game.evaluate((element) => element.restart());
  await expectPicture(host, 'blue');

  const friend = await hosts.visit(`${hosts.server.origin}/?slide-puzzle_0=${detail.seed}`);
  await expectPicture(friend, 'green');
  await expectQuiet(host);
});
