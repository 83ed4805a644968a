import type { Viewport } from 'puppeteer-core';
import { describe, expect, it } from 'vitest';
import {
  article,
  DEFAULT_RESERVATIONS,
  layoutShift,
  reservation,
} from '../../bench/browser/counts.js';
import { makePicture, type Tag, TAGS } from '../support/host.js';
import { expectQuiet, type PageOptions, STRICT_POLICY, useHosts } from '../support/host/suite.js';

const hosts = useHosts();

async function shiftOn(viewport: Viewport, tag: Tag, attributes: string, path?: string) {
  const { page } = await hosts.open(article(`<${tag} ${attributes}></${tag}>`), {
    head: '',
    path,
    prepare: (page) => page.setViewport(viewport),
  });
  if (path) await page.goto(`${page.url()}?${tag}.0=abc`);
  return layoutShift(page, tag);
}

describe.each(TAGS)('<%s> keeps to its reserved space', (tag) => {
  const style = `style="${DEFAULT_RESERVATIONS[tag]}"`;

  it('with a long offer and a shared game', async () => {
    const offer = `heading="Win a coffee" intro="${'A long line of small print. '.repeat(5)}"`;
    expect(await shiftOn({ width: 360, height: 740 }, tag, `${style} ${offer}`, '/a')).toBe(0);
  });

  it('on a short screen', async () => {
    const { page } = await hosts.open(`<${tag} ${style}></${tag}>`, {
      head: '',
      prepare: (page) => page.setViewport({ width: 740, height: 360 }),
    });
    const height = () => page.$eval(tag, (game) => (game as HTMLElement).offsetHeight);
    const reserved = await height();
    await layoutShift(page, tag);
    expect([reserved, await height()]).toEqual([360, 360]);
  });
});

it.each([
  ['slide-puzzle', ''],
  ['div', 'data-parlor="slide-puzzle"'],
])(
  'a tall picture in a <%s> shows in the reserved space, and adds nothing to it',
  async (name, attributes) => {
    const body = await makePicture(hosts.browser, { width: 300, height: 600 });
    const picture = `<img src="${hosts.server.route('/tall.png', { body })}" alt="Bands">`;
    const style = DEFAULT_RESERVATIONS['slide-puzzle'];
    const { page } = await hosts.open(
      article(`<${name} ${attributes} style="${style}">${picture}</${name}>`),
      {
        head: '',
        prepare: (page) => page.setViewport({ width: 360, height: 740 }),
      },
    );
    expect(await page.evaluate(() => document.elementFromPoint(50, 80)!.localName)).toBe('img');
    expect(await layoutShift(page, 'slide-puzzle')).toBe(0);
  },
);

describe.each([1280, 320])('on a screen of %i px', (width) => {
  async function shiftOf(tag: Tag, markup: string, options?: PageOptions) {
    const host = await hosts.open(article(markup), {
      head: '',
      prepare: (page) => page.setViewport({ width, height: 1000 }),
      ...options,
    });
    const shift = await layoutShift(host.page, tag);
    await expectQuiet(host);
    return shift;
  }

  it('a bare tag shifts the page', async () => {
    expect(await shiftOf('slide-puzzle', '<slide-puzzle></slide-puzzle>')).toBeGreaterThan(0.01);
  });

  describe.each(TAGS)('<%s> shifts nothing', (tag) => {
    const style = DEFAULT_RESERVATIONS[tag];

    it('with the inline style', async () => {
      expect(await shiftOf(tag, `<${tag} style="${style}"></${tag}>`)).toBe(0);
    });

    it('with a size and a width of its own', async () => {
      const own = `size="12x7" width="480" style="${reservation(tag, 480, 12, 7)}"`;
      expect(await shiftOf(tag, `<${tag} ${own}></${tag}>`)).toBe(0);
    });

    it('as a <div data-parlor>', async () => {
      expect(await shiftOf(tag, `<div data-parlor="${tag}" style="${style}"></div>`)).toBe(0);
    });

    it('with the style sheet, under a strict policy', async () => {
      hosts.server.route('/reserve.css', `${tag}:not(:defined){${style}}`);
      const options = {
        head: '<link rel="stylesheet" href="/reserve.css">',
        policy: STRICT_POLICY,
      };
      expect(await shiftOf(tag, `<${tag}></${tag}>`, options)).toBe(0);
    });
  });
});
