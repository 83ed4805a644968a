import { expect, it } from 'vitest';
import { verify } from '../../src/core/index.js';
import { easyGame, findGame, TAGS, visibleText, winGame } from '../support/host.js';
import { eventually, expectQuiet, useHosts } from '../support/host/suite.js';

const hosts = useHosts();
const TILES = '1 2 3 4 5 6 0 7 8';

const formOf = (page) =>
  page.$eval('form', (form) => ({
    isValid: form.checkValidity(),
    entries: Object.fromEntries(new FormData(form)),
  }));
const WAITING = { isValid: false, entries: {} };

it.each(TAGS)('<%s> holds back its form until it is won, and then keeps the win', async (tag) => {
  const host = await hosts.open(`<form>${easyGame(tag, 'name="proof" required persist')}</form>`);
  const { page } = host;
  const game = await findGame(page, tag);
  expect(await formOf(page)).toEqual(WAITING);
  await winGame(game);
  const [{ detail }] = await host.events('win');
  const won = { isValid: true, entries: { proof: detail.record } };
  expect(await formOf(page)).toEqual(won);
  await game.evaluate((element) => {
    element.restart();
    element.closest('form').reset();
  });
  expect(await formOf(page)).toEqual(won);
  await page.reload();
  await findGame(page, tag);
  expect(await formOf(page)).toEqual(won);
});

it('as a <div>, asks in the page’s language, and has its value as `win` fires', async () => {
  const host = await hosts.open(`<script src="/lang/de.js"></script>
    <form lang="de"><div data-parlor="slide-puzzle" data-tiles="${TILES}" data-name="proof" data-required></div></form>`);
  const game = await findGame(host.page, 'slide-puzzle');
  const asked = await game.evaluate((element) => [
    element.form.reportValidity(),
    element.validationMessage,
    element.shadowRoot.activeElement?.part.value,
  ]);
  expect(asked).toEqual([false, 'Gewinne zuerst das Spiel.', 'board']);
  const record = await game.evaluate((element) => {
    let sent;
    element.addEventListener('win', () => {
      sent = new FormData(element.form).get('proof');
    });
    element.slide(8);
    return sent;
  });
  expect(
    verify(record, { game: 'slide-puzzle', tiles: TILES, name: 'proof', required: '' }).result,
  ).toBe('win');
  await expectQuiet(host);
});

it('follows its properties, hides hints as for a prize, and drops a win of another game', async () => {
  const { page } = await hosts.open(`<form><slide-puzzle tiles="${TILES}"></slide-puzzle></form>`);
  const game = await findGame(page, 'slide-puzzle');
  const set = (values) =>
    game.evaluate((element, values) => void Object.assign(element, values), values);
  expect(await formOf(page)).toEqual({ isValid: true, entries: {} });
  expect(await game.$('>>> [aria-label=Hint]')).not.toBeNull();
  await set({ name: 'proof', required: true });
  expect(await formOf(page)).toEqual(WAITING);
  expect(await game.$('>>> [aria-label=Hint]')).toBeNull();
  await game.evaluate((element) => element.slide(8));
  await set({ name: 'other' });
  expect(Object.keys((await formOf(page)).entries)).toEqual(['other']);
  await set({ tiles: '1 2 3 0 5 6 4 7 8' });
  expect(await formOf(page)).toEqual(WAITING);
});

it.each([
  ['a link’s deal', '', '?slide-puzzle-0=abc', 'wins no prize'],
  ['an offer that has ended', 'win-until="2020-01-01"', '', 'has ended'],
])('takes no win of %s, and says so', async (_, attributes, query, reason) => {
  const url = hosts.publish(
    `<form><slide-puzzle size="2" name="proof" required ${attributes}></slide-puzzle></form>`,
  );
  const { page } = await hosts.visit(url + query);
  const game = await findGame(page, 'slide-puzzle');
  await eventually(() => visibleText(game)).toContain(reason);
  await winGame(game);
  expect(await formOf(page)).toEqual(WAITING);
});
