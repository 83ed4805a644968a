import type { Page } from 'puppeteer-core';
import { describe, expect, it } from 'vitest';
import { easyGame, findGame, findPainted, makePicture, TAGS, winGame } from '../support/host.js';
import { expectQuiet, useHosts } from '../support/host/suite.js';

const hosts = useHosts();

/** Runs the games' script, and gives what `probe` gives in the same task. */
const startAndProbe = (page: Page, probe: string) =>
  page.evaluate(async (expression) => {
    const textContent = `${await (await fetch('/parlor.js')).text()};window.seen=${expression}`;
    document.head.append(Object.assign(document.createElement('script'), { textContent }));
    return Reflect.get(window, 'seen');
  }, probe);

async function probeAtStart(body: string, probe: string) {
  const host = await hosts.open(body, { head: '' });
  return { host, seen: await startAndProbe(host.page, probe) };
}

describe.each(TAGS)('a <%s> that the script finds in the page', (tag) => {
  const game = `document.querySelector('${tag}')`;

  it('answers at once, and renders later', async () => {
    const probe = `[${game}.board.columns, ${game}.status, ${game}.shadowRoot.childElementCount]`;
    const { host, seen } = await probeAtStart(`<${tag} size="9"></${tag}>`, probe);
    expect(seen).toEqual([9, 'ready', 0]);
    await findPainted(host.page, tag);
    await expectQuiet(host);
  });

  it('takes the focus at once', async () => {
    const probe = `(${game}.focus(), document.activeElement.localName)`;
    expect((await probeAtStart(`<${tag}></${tag}>`, probe)).seen).toBe(tag);
  });
});

it('renders for a script that awaits updateComplete', async () => {
  const game = `document.querySelector('slide-puzzle')`;
  const probe = `${game}.updateComplete.then(() => ${game}.shadowRoot.childElementCount)`;
  expect((await probeAtStart('<slide-puzzle></slide-puzzle>', probe)).seen).toBeGreaterThan(0);
});

it('paints for a page that prints itself as it loads', async () => {
  const canvas = `document.querySelector('slide-puzzle').shadowRoot.querySelector('canvas')`;
  const probe = `(dispatchEvent(new Event('beforeprint')), ${canvas}.width)`;
  expect((await probeAtStart('<slide-puzzle></slide-puzzle>', probe)).seen).toBeGreaterThan(300);
});

it.each([
  ['a tag', '<slide-puzzle>', '</slide-puzzle>'],
  ['a <div>', '<div data-parlor="slide-puzzle">', '</div>'],
])('keeps the height of the picture in %s until the game renders', async (_, open, close) => {
  const body = await makePicture(hosts.browser, { width: 200, height: 200 });
  const picture = `<img src="${hosts.server.route('/bands.png', { body })}" alt="Bands">`;
  const probe = 'document.body.offsetHeight';
  expect((await probeAtStart(open + picture + close, probe)).seen).toBe(200);
});

it('is a field of its form at once: in the page’s language, with the focus, and with a stored win', async () => {
  const field = easyGame('slide-puzzle', 'name="proof" required persist');
  const { host, seen } = await probeAtStart(
    `<script src="/lang/de.js"></script><form lang="de">${field}</form>`,
    '[document.forms[0].reportValidity(), document.activeElement.validationMessage]',
  );
  expect(seen).toEqual([false, 'Gewinne zuerst das Spiel.']);
  await winGame(await findGame(host.page, 'slide-puzzle'));
  const [{ detail }] = await host.events('win');
  await host.page.reload();
  const sent = await startAndProbe(host.page, `new FormData(document.forms[0]).get('proof')`);
  expect(sent).toBe(detail.record);
  await expectQuiet(host);
});

it('starts a game that is moved while it waits, and one that is removed and comes back', async () => {
  const { host } = await probeAtStart(
    '<slide-puzzle></slide-puzzle><gomoku-board></gomoku-board><div data-parlor="snake-game"></div>',
    `((moved, away, gone) => {
      document.body.append(moved);
      away.remove();
      gone.remove();
      setTimeout(() => document.body.prepend(away));
    })(...document.body.children)`,
  );
  await findPainted(host.page, 'gomoku-board');
  await findPainted(host.page, 'slide-puzzle');
  await expectQuiet(host);
});
