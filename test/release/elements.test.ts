// The names that pages were written against, tried on the running elements.
import { describe, expect, test } from 'vitest';
import { SCRIPT, useHosts } from '../support/host/suite.js';
import { missing, releases, union } from './releases.js';
import { tour } from './tour.js';

const hosts = useHosts();

/** A game of each kind that its first few moves end. */
const SHORT_GAMES = {
  'slide-puzzle': { attributes: 'tiles="1 2 3 4 5 6 7 0 8"', method: 'slide', moves: [8] },
  'gomoku-board': {
    attributes: 'position="a1 a3 b1 b3 c1 c3 d1 d3"',
    method: 'place',
    moves: ['e1'],
  },
  'snake-game': {
    attributes: 'size="8" speed="0" foods="30" target="1" seed="pin"',
    method: 'turn',
    moves: ['down', 'down', 'down', 'right', 'right'],
  },
};

/** The CSS properties that are no colours. */
const LENGTHS = { '--parlor-radius': '3px', '--parlor-max-height': '300px' };

/** What the tour's messages must have been given, in the order of their numbers. */
const FILLED_MESSAGES = [
  '⟦slid|7|3|1⟧',
  '⟦hintTile|7⟧',
  '⟦movesMade|2⟧',
  '⟦fewestMoves|2⟧',
  '⟦solverMoves|4⟧',
  '⟦toMove|⟦white⟧⟧',
  '⟦wins|⟦black⟧⟧',
  '⟦versus|⟦black⟧⟧',
  '⟦placed|⟦white⟧|a1⟧',
  '⟦aimed|j10⟧',
  '⟦hintPoint|e1⟧',
  '⟦save|.sgf⟧',
  /⟦surroundings\|⟦\w+⟧ \d[^|]*\|⟦right⟧\|⟦wall⟧\|\d⟧/,
  /⟦badFile\|[^{⟧]/,
  /⟦badPicture\|[^{⟧]/,
  /⟦cannotSave\|[^{⟧]/,
];

describe('the elements, held to every release', () => {
  // c770607 numbered its placeholders. The names that a033587 gave them take their place.
  const names = releases.map((release) => release.names).reduce(union);
  const records = releases.flatMap((release) => release.records);
  const elements = Object.entries(names.elements).map(([tag, element]) => ({ tag, ...element }));

  test.each(elements)('<$tag> keeps its members and events in its own script', async (element) => {
    const { tag, attributes, properties, methods, slots, events } = element;
    const { page } = await hosts.open(`<${tag} ${SHORT_GAMES[tag].attributes}></${tag}>`, {
      head: SCRIPT.replace('parlor', tag),
    });
    const found = await page.$eval(
      tag,
      async (game, { properties, methods, events }, { method, moves }) => {
        const heard = {};
        for (const type of Object.keys(events)) {
          game.addEventListener(type, ({ bubbles, composed, detail }) => {
            const types = Object.entries(detail).map(([name, value]) => [name, typeof value]);
            heard[type] ??= { bubbles, composed, detail: Object.fromEntries(types) };
          });
        }
        for (const move of moves) game[method](move);
        await game.load('?').catch(() => {});
        if (events.problemend) {
          game.problem = true;
          game.place(moves[0]);
          for (let frame = 0; frame < 300 && !heard.problemend; frame++) {
            await new Promise(requestAnimationFrame);
          }
        }
        return {
          attributes: game.constructor.observedAttributes,
          properties: properties.filter((name) => name in game),
          methods: methods.filter((name) => typeof game[name] === 'function'),
          events: heard,
        };
      },
      element,
      SHORT_GAMES[tag],
    );
    expect(missing(Object.keys(attributes), found.attributes)).toEqual([]);
    expect(found).toMatchObject({ properties, methods, events });

    const filled = await page.evaluate(
      async (tag, slots, { attributes, method, moves }) => {
        const children = slots.map((slot) => `<p slot="${slot}">Text</p>`).join('');
        document.body.innerHTML = `<${tag} ${attributes}>${children}</${tag}>`;
        const game = document.body.firstElementChild;
        for (const move of moves) game[method](move);
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
        return [...game.children].map((child) => child.assignedSlot?.name);
      },
      tag,
      slots,
      SHORT_GAMES[tag],
    );
    expect(filled).toEqual(slots);
  });

  test('the space that a page reserved is given back, on a tag and on a <div>', async () => {
    const style = 'style="display:block;padding-top:var(--parlor-ready,400px)"';
    const games = elements.map(
      ({ tag }) => `<${tag} ${style}></${tag}><div data-parlor="${tag}" ${style}></div>`,
    );
    const { page } = await hosts.open(games.join(''));
    const paddings = () =>
      page.$$eval('body > *', (nodes) => nodes.map((node) => getComputedStyle(node).paddingTop));
    await expect.poll(paddings, { timeout: 5000 }).toEqual(games.flatMap(() => ['0px', '0px']));
  });

  test('each control word is accepted, and shows its control', async () => {
    const host = await hosts.open('');
    for (const { tag, controls } of elements) {
      const { record } = records.find(({ verdict }) => verdict.game === tag && verdict.result);
      const counts = await host.page.evaluate(
        async (tag, words, record) => {
          const counts = {};
          for (const word of words) {
            document.body.innerHTML = `<${tag} controls="${word}" ${{ stats: 'persist', level: 'opponent' }[word] ?? ''}></${tag}>`;
            const game = document.body.firstElementChild;
            if (['replay', 'share', 'review', 'analysis'].includes(word)) await game.load(record);
            if (word === 'invite') game.place?.('h8');
            // The menu has its items only while it is open.
            game.shadowRoot.querySelector('summary')?.click();
            await new Promise(requestAnimationFrame);
            const found = [...game.shadowRoot.querySelectorAll('button, select, input')];
            const others = '[part~=pad] *, [part~=action]';
            counts[word] = found.filter((control) => !control.matches(others)).length;
          }
          return counts;
        },
        tag,
        names.controlWords,
        record,
      );
      const idle = [...controls, 'all'].filter((word) => counts[word] <= counts.none);
      expect.soft(idle, tag).toEqual([]);
    }
    expect(await host.events('error')).toEqual([]);
  });

  test.each(elements)('each CSS property of <$tag> changes its look', async (element) => {
    const { tag, cssProperties } = element;
    const styles = cssProperties.map((name) => `${name}: ${LENGTHS[name] ?? 'rgb(201, 2, 203)'}`);
    const { record } = records.find(({ verdict }) => verdict.game === tag && verdict.result);
    const { page } = await hosts.open('');
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    const [plain, plainAgain, ...styled] = await page.evaluate(
      async (tag, styles, record) => {
        const looks = [];
        for (const style of styles) {
          document.body.innerHTML = `<${tag} style="${style}"></${tag}>`;
          const game = document.body.firstElementChild;
          await game.load(record);
          for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
          const look = [...game.shadowRoot.querySelectorAll('*')].map((node) => {
            const { color, backgroundColor, borderRadius } = getComputedStyle(node);
            return [color, backgroundColor, borderRadius, node.toDataURL?.()].join();
          });
          look.push(game.shadowRoot.querySelector('[part~=board]').offsetHeight);
          const bytes = new TextEncoder().encode(look.join());
          looks.push(new Uint8Array(await crypto.subtle.digest('SHA-1', bytes)).join());
        }
        return looks;
      },
      tag,
      ['', '', ...styles],
      record,
    );
    expect(plainAgain).toBe(plain);
    expect(cssProperties.filter((_, index) => styled[index] === plain)).toEqual([]);
  });

  test("play shows every part and state, and every message in the page's own words", async () => {
    const released = Object.assign({}, ...elements.map(({ messages }) => messages));
    const own = Object.entries(released).map(([key, placeholders]) => [
      key,
      `⟦${[key, ...placeholders.split(' ').filter(Boolean)].join('|')}⟧`,
    ]);
    const { page } = await hosts.open('', {
      prepare: (page) =>
        page.evaluateOnNewDocument((en) => {
          globalThis.parlorMessages = { en };
        }, Object.fromEntries(own)),
    });
    const seen = await page.evaluate(tour);

    for (const { tag, parts, states } of elements) {
      expect.soft(missing(parts, seen[tag].parts), `parts of ${tag}`).toEqual([]);
      const reachable = states.filter((state) => state !== 'paused' || tag === 'snake-game');
      expect.soft(missing(reachable, seen[tag].states), `states of ${tag}`).toEqual([]);
    }
    const words = elements.map(({ tag }) => seen[tag].words).join('\n');
    const said = [...words.matchAll(/⟦([\w-]+)/g)].map(([, key]) => key);
    expect.soft(missing(Object.keys(released), said), 'messages').toEqual([]);
    const unfilled = FILLED_MESSAGES.filter((message) =>
      message instanceof RegExp ? !message.test(words) : !words.includes(message),
    );
    expect.soft(unfilled).toEqual([]);
    expect(words.match(/⟦[^⟦]*(\{\w+\}|undefined)/g)).toBeNull();
  });
});
