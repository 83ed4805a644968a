import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { BANDS, bringIntoView, findPainted, hueAt, makePicture } from '../support/host.js';
import { eventually, expectQuiet, SCRIPT, useHosts } from '../support/host/suite.js';

const hosts = useHosts();
const PIXEL = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';
const SRCSET = '/red.png 150w, /green.png 400w, /blue.png 1600w';
const TILES = '1 2 3 4 5 6 0 7 8';
const FAR = '<div style="height:5000px"></div>';

const LOADERS = {
  lazysizes: { file: 'lazysizes/lazysizes.min.js', start: '' },
  'vanilla-lazyload': {
    file: 'vanilla-lazyload/dist/lazyload.min.js',
    start: ';new LazyLoad({ elements_selector: ".lazyload" })',
  },
};

const tag = (children: string) => `<slide-puzzle tiles="${TILES}">${children}</slide-puzzle>`;
const div = (children: string) =>
  `<div data-parlor="slide-puzzle" data-tiles="${TILES}">${children}</div>`;
const fetched = () => hosts.server.requests.filter((path) => path.endsWith('.png'));

beforeAll(async () => {
  for (const [name, width] of Object.entries({ red: 150, green: 400, blue: 1600 })) {
    const body = await makePicture(hosts.browser, { width, height: width, bands: [BANDS[name]] });
    hosts.server.route(`/${name}.png`, { body });
  }
  for (const [name, { file, start }] of Object.entries(LOADERS)) {
    hosts.server.route(`/${name}.js`, readFileSync(`node_modules/${file}`, 'utf8') + start);
  }
});

async function expectGreen(host) {
  const game = await findPainted(host.page, 'slide-puzzle');
  await eventually(() => hueAt(game, { x: 1, y: 1 })).toBe('green');
  await expectQuiet(host);
  return game;
}

describe('a child picture is fetched once', () => {
  it.each([
    ['in a paragraph and a link', tag('<p><a href="/blue.png"><img src="/green.png"></a><br></p>')],
    ['in the <div> form', div('<p><img src="/green.png"></p>')],
    [
      "in a figure, beside a lightbox's button",
      tag(`<figure><img src="/green.png"><button><svg></svg></button>
        <figcaption>Green</figcaption></figure>`),
    ],
    [
      'from the first <source> that the browser can use',
      tag(`<picture><source type="image/unknown" srcset="/blue.png">
        <source srcset="/green.png"><img src="/red.png" loading="lazy"></picture>`),
    ],
    [
      'at the size of the board',
      tag(`<img hidden loading="lazy" src="/blue.png" srcset="${SRCSET}" sizes="100vw">`),
    ],
  ])('%s', async (_, body) => {
    await expectGreen(await hosts.open(body));
    expect(fetched()).toEqual(['/green.png']);
  });
});

it('takes a larger source than the thumbnail that the page chose', async () => {
  await expectGreen(await hosts.open(tag(`<img srcset="${SRCSET}" sizes="100px">`)));
});

describe.each(Object.keys(LOADERS))('under %s', (name) => {
  const loader = `<script src="/${name}.js" defer></script>`;
  const lazy = (attributes: string) =>
    `<img class="lazyload" src="${PIXEL}" ${attributes}><noscript><img src="/red.png"></noscript>`;

  it('a picture far down the page is fetched when it comes near, to suit the board', async () => {
    const child = lazy(`data-src="/blue.png" data-srcset="${SRCSET}" data-sizes="auto"`);
    const host = await hosts.open(FAR + div(child), { head: loader + SCRIPT });
    const game = await host.page.waitForSelector('slide-puzzle');
    await host.page.waitForNetworkIdle({ idleTime: 300 });
    expect(fetched()).toEqual([]);
    await bringIntoView(game);
    await expectGreen(host);
    expect(fetched()).toEqual(['/green.png']);
  });

  it('a picture that the loader reached first is not fetched again', async () => {
    const host = await hosts.open(tag(lazy('data-src="/green.png"')), { head: loader });
    await eventually(fetched).toEqual(['/green.png']);
    await host.page.addScriptTag({ url: '/parlor.js' });
    await expectGreen(host);
    expect(fetched()).toEqual(['/green.png']);
  });
});
