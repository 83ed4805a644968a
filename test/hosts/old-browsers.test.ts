// Chromium with the features taken away that browsers at the floor, or below it, do not have.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { colorAt, distPath, easyGame, findPainted, TAGS } from '../support/host.js';
import { expectQuiet, expectWins, useHosts } from '../support/host/suite.js';
import { removeNewerFeatures } from '../support/host/floor.js';

const hosts = useHosts();

const GAMES = TAGS.map((tag) => easyGame(tag, 'width="240" win-href="/prize" persist')).join('');

/** A browser drops what it cannot parse, so a feature is gone once its name is misspelt. */
const NEWER_CSS = /light-dark\(|:has\(|:state\(|:dir\(|@starting-style|@property|text-wrap/g;

function openAtFloor(body: string, prepare = () => {}) {
  const script = readFileSync(distPath('parlor.js'), 'utf8').replace(NEWER_CSS, (name) =>
    name.replace(/[a-z]/, 'x$&'),
  );
  hosts.server.route('/old.js', { body: script });
  return hosts.open(body, {
    head: '<script src="/old.js" defer></script>',
    prepare: async (page) => {
      await removeNewerFeatures(page);
      await page.evaluateOnNewDocument(prepare);
    },
  });
}

describe('at the floor', () => {
  it('every game is won, with no feature that came later', async () => {
    const host = await openAtFloor(GAMES);
    expect(await host.page.evaluate('[URL.canParse, Object.groupBy].some(Boolean)')).toBe(false);
    await expectWins(host, TAGS);
    await expectQuiet(host);
  });

  it('a state set that wants two dashes does no harm', async () => {
    const host = await openAtFloor(GAMES, () => {
      const refuse = () => {
        throw new DOMException('The state must start with --', 'SyntaxError');
      };
      ElementInternals.prototype.states = { clear() {}, add: refuse };
    });
    await expectWins(host, ['slide-puzzle']);
  });

  it.each(['black', 'white'])('the boards have their colours beside %s text', async (color) => {
    const body = `<div style="display:flex;color:${color}">${GAMES}</div>`;
    const colorsIn = async ({ page }) => {
      const colors = [];
      for (const tag of TAGS) {
        colors.push(await colorAt(await findPainted(page, tag), { x: 0.3, y: 1.3 }));
      }
      return colors;
    };
    expect(await colorsIn(await openAtFloor(body))).toEqual(await colorsIn(await hosts.open(body)));
  });
});

it("below the floor, a reader sees the author's picture and a sentence, and no prize", async () => {
  const { page } = await openAtFloor(
    `<slide-puzzle style="display:block;padding-top:var(--parlor-ready,468px)">
      <img alt="Cat"><b slot="win">Prize</b>
    </slide-puzzle>
    <div data-parlor="slide-puzzle"><img alt="Dog"></div>
    <div lang="zh" data-parlor="snake-game" style="padding-top:var(--parlor-ready,468px)"></div>`,
    () => {
      delete Document.prototype.adoptedStyleSheets;
      delete ShadowRoot.prototype.adoptedStyleSheets;
      delete CSSStyleSheet.prototype.replace;
      delete ElementInternals.prototype.states;
    },
  );
  const each = (selector, read) => page.$$eval(selector, read);
  expect(await each('img, b', (all) => all.map((one) => one.checkVisibility()))).toEqual([
    true,
    false,
    true,
  ]);
  expect(await each(TAGS.join(), (all) => all.map((one) => one.shadowRoot.textContent))).toEqual([
    'This game needs a newer browser.',
    'This game needs a newer browser.',
    '此游戏需要较新的浏览器。',
  ]);
  expect(await page.evaluate(() => document.body.offsetHeight)).toBeLessThan(300);
});
