import { describe, expect, it } from 'vitest';
import { findPainted, makePicture, TAGS } from '../support/host.js';
import { expectQuiet, useHosts } from '../support/host/suite.js';

const hosts = useHosts();

/** A page whose own script runs in the same task as the games', and keeps what `probe` gives. */
async function probeAtStart(body: string, probe: string) {
  const host = await hosts.open(body, { head: '' });
  const seen = await host.page.evaluate(async (expression) => {
    const textContent = `${await (await fetch('/parlor.js')).text()};window.seen=${expression}`;
    document.head.append(Object.assign(document.createElement('script'), { textContent }));
    return Reflect.get(window, 'seen');
  }, probe);
  return { host, seen };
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
