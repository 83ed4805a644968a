// A daily game's calendar, and progress that moves by a link. test/core has the many cases.
import type { Page } from 'puppeteer-core';
import { expect, it } from 'vitest';
import {
  clickCell,
  findButton,
  findPainted,
  type GameHandle,
  partText,
  pickFromMenu,
  pressButton,
  visibleText,
  winGame,
} from '../support/host.js';
import { eventually, PHONE, PHONE_HEAD, useHosts } from '../support/host/suite.js';

const hosts = useHosts();
const TAG = 'slide-puzzle';
const DAILY = `<${TAG} size="2" seed="daily" since="2027-02-26" win-code="TEA" persist></${TAG}>`;

async function setDay(page: Page, day: string) {
  await page.emulateTimezone('UTC');
  await page.evaluateOnNewDocument(`Date.now = () => ${Date.parse(`${day}T12:00Z`)}`);
}

async function reloadOn(page: Page, day: string) {
  await setDay(page, day);
  await page.reload();
  return findPainted(page, TAG);
}

const focusedName = (game: GameHandle) =>
  game.evaluate((element) => element.shadowRoot!.activeElement?.ariaLabel);

it('the calendar opens a past day by keys and by touch, and that day pays nothing', async () => {
  const { page } = await hosts.open(DAILY, { head: PHONE_HEAD });
  await page.setViewport(PHONE);
  await winGame(await reloadOn(page, '2027-03-01'));
  const game = await reloadOn(page, '2027-03-02');
  expect(await partText(game, 'day')).toMatch(/March 2\s+1 day in a row/);

  await pickFromMenu(game, 'Past games');
  for (const [key, name] of [
    ['ArrowRight', 'Tuesday, March 2, 2027'],
    ['ArrowLeft', 'Monday, March 1, 2027, Won'],
    ['PageUp', 'Friday, February 26, 2027'],
    ['ArrowRight', 'Saturday, February 27, 2027'],
  ] as const) {
    await page.keyboard.press(key);
    await eventually(() => focusedName(game)).toBe(name);
  }
  await page.keyboard.press('Enter');
  await eventually(() => visibleText(game)).toContain('February 27, 2027');
  expect(await game.evaluate((element) => element.matches(':focus-within'))).toBe(true);
  await game.evaluate(async (element) => element.slide((await element.solution())[0]));

  await pickFromMenu(game, 'Past games');
  await findButton(game, 'Saturday, February 27, 2027, Begun');
  await page.keyboard.press('Escape');
  await eventually(() => partText(game, 'dialog')).toBe('');
  expect(await game.evaluate((element) => element.matches(':focus-within'))).toBe(true);
  await pickFromMenu(game, 'Past games');
  await (await findButton(game, 'Sunday, February 28')).tap();
  await eventually(() => visibleText(game)).toContain('February 28, 2027');
  await winGame(game);
  expect(await partText(game, 'prize')).toBe('');
  expect(await game.evaluate((element) => element.stats)).toMatchObject({ won: 2, streak: 1 });
});

it('a link takes the streak to another device, which is asked first and once', async () => {
  const prepare = (page: Page) => setDay(page, '2027-03-01');
  const { page: phone } = await hosts.open(DAILY, { prepare });
  const sender = await findPainted(phone, TAG);
  await winGame(sender);
  await phone.evaluate('navigator.share = async ({ url }) => void (window.link = url)');
  await pickFromMenu(sender, 'Statistics');
  await pressButton(sender, 'Move my progress');
  const link = (await phone.evaluate('link')) as string;

  const { page } = await hosts.visit(link.slice(0, -3), prepare);
  const refuser = await findPainted(page, TAG);
  await eventually(() => partText(refuser, 'dialog')).toContain('damaged or cut short');
  await page.goto(link);
  const receiver = await findPainted(page, TAG);
  const add = await findButton(receiver, 'Add to this device');
  expect(await receiver.evaluate((element) => element.stats.played)).toBe(0);
  await add.click();
  await eventually(() => partText(receiver, 'day')).toContain('1 day in a row');

  const game = await reloadOn(page, '2027-03-01');
  await eventually(() => visibleText(game)).toContain('progress is on this device');
  expect(await partText(game, 'dialog')).toBe('');
  expect(await partText(game, 'prize')).toBe('');
  expect(await game.evaluate((element) => element.stats)).toMatchObject({ played: 1, streak: 1 });
});

it('a shared problem of the day is the friend’s own daily game', async () => {
  const problem = '(;SZ[9]AB[aa][ba][ca][da]AW[ii]PL[B];B[ea]TE[1])';
  const prepare = (page: Page) => setDay(page, '2027-03-01');
  const { page } = await hosts.open(
    `<gomoku-board problem series="daily" position="${problem}" persist></gomoku-board>`,
    { prepare },
  );
  const sender = await findPainted(page, 'gomoku-board');
  await page.evaluate('navigator.share = async ({ url }) => void (window.link = url)');
  await clickCell(sender, { x: 4, y: 0 });
  await (await findButton(sender, 'Share')).press('Enter');
  const link = (await page.evaluate('link')) as string;
  expect(new URL(link).search).toBe('?gomoku-board-0=2027-03-01');

  const friend = await findPainted((await hosts.visit(link, prepare)).page, 'gomoku-board');
  expect(await partText(friend, 'day')).toContain('March 1');
});

it('keeps Share in one piece beside the board, in German', async () => {
  const head = `${PHONE_HEAD}<script src="/lang/de.js"></script>`;
  const markup = `<${TAG} size="3x2" mode="swap" seed="daily" lang="de"></${TAG}>`;
  const prepare = (page: Page) => page.setViewport({ ...PHONE, width: 640, height: 320 });
  const game = await findPainted((await hosts.open(markup, { head, prepare })).page, TAG);
  await game.evaluate(async (puzzle) => {
    for (const pair of await puzzle.solution()) puzzle.swap(...pair);
  });
  const lines = await (
    await findButton(game, 'Teilen')
  ).evaluate((button) => {
    const label = document.createRange();
    label.selectNodeContents(button.querySelector('span')!);
    return label.getClientRects().length;
  });
  expect(lines).toBe(1);
});

it('says that progress was added in the middle of a game, and only until the next move', async () => {
  const prepare = (page: Page) => setDay(page, '2027-03-01');
  const markup = `<${TAG} size="3x2" seed="daily" persist></${TAG}>`;
  const { page: phone } = await hosts.open(markup, { prepare });
  const sender = await findPainted(phone, TAG);
  await winGame(sender);
  await phone.evaluate('navigator.share = async ({ url }) => void (window.link = url)');
  await pickFromMenu(sender, 'Statistics');
  await pressButton(sender, 'Move my progress');

  const { page } = await hosts.open(markup, { prepare });
  const begun = await findPainted(page, TAG);
  await begun.evaluate(async (element) => element.slide((await element.solution())[0]));
  await page.goto((await phone.evaluate('link')) as string);
  const game = await findPainted(page, TAG);
  await pressButton(game, 'Add to this device');
  await eventually(() => visibleText(game)).toContain('progress is on this device');
  await winGame(game);
  await findButton(game, 'Share');
  expect(await visibleText(game)).not.toContain('progress is on this device');
});
