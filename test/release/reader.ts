// What a reader sees of the games in a page, by public members and part names alone.
import type { Page } from 'puppeteer-core';

/** The reader's day, for `seed="daily"`. Time still passes. */
export async function setClock(page: Page, { now, timeZone }: { now: string; timeZone: string }) {
  await page.emulateTimezone(timeZone);
  await page.evaluateOnNewDocument((start) => {
    const RealDate = Date;
    const offset = RealDate.parse(start) - RealDate.now();
    globalThis.Date = class extends RealDate {
      constructor(...parts) {
        super(...(parts.length ? parts : [RealDate.now() + offset]));
      }
      static now() {
        return RealDate.now() + offset;
      }
    };
  }, now);
}

/** What is stored for a picture or a file goes by its whole address, so the port must not show. */
export const BLOG = 'https://blog.example';

/** Answers the page's requests for `BLOG` from a test server. */
export async function serveBlog(page: Page, serverOrigin: string) {
  await page.setRequestInterception(true);
  page.on('request', async (request) => {
    if (!request.url().startsWith(`${BLOG}/`)) return request.continue();
    const response = await fetch(request.url().replace(BLOG, serverOrigin));
    const body = Buffer.from(await response.arrayBuffer());
    const contentType = response.headers.get('content-type') ?? undefined;
    await request.respond({ status: response.status, contentType, body });
  });
}

/** Keeps the released wording of the labels that the fixtures go by. */
export const setWords = (page: Page, words: Record<string, string> = {}) =>
  page.evaluateOnNewDocument((en) => {
    globalThis.parlorMessages = { en };
  }, words);

/** A record's settings, seed and moves: all but its time, which runs on, and so its checksum. */
export const withoutTime = (record: string) =>
  record.replace(/\.time_\d+/, '').replace(/\.[^.]*$/, '');

/** Cells as `x,y` and stones as `x,y,color`, as the fixtures hold them. */
export function compact(board: object) {
  const spell = (item) =>
    typeof item === 'object' ? [item.x, item.y, item.color ?? []].flat().join() : item;
  return Object.fromEntries(
    Object.entries(board).map(([name, value]) => [
      name,
      Array.isArray(value) ? value.map(spell).join(' ') : value,
    ]),
  );
}

async function viewsInPage() {
  const words = (text: string) => text.replace(/\s+/g, ' ').trim();

  function countersOf(root: ShadowRoot) {
    const counters = [...root.querySelectorAll('[part~=counter]')]
      .map((counter) => /^(\D+?)\s*(\d.*)$/.exec(words(counter.textContent)))
      // The time runs on, and a counter at zero has nothing to keep.
      .filter((match) => match && match[1] !== 'Time' && parseInt(match[2]) > 0);
    return Object.fromEntries(counters.map(([, label, value]) => [label, value]));
  }

  /** The lists and switches at every level of the menu. */
  async function picksOf(root: ShadowRoot) {
    const picks = {};
    const submenus = () => root.querySelectorAll('[part~=menu] > [aria-expanded]');
    async function readAfter(button?: HTMLElement) {
      button?.click();
      await root.host.updateComplete;
      for (const field of root.querySelectorAll('[part~=menu] :is(select, [type=checkbox])')) {
        const label = field.labels[0]?.textContent.replace(field.textContent, '');
        picks[words(field.ariaLabel ?? label ?? '')] = field.checked ?? field.value;
      }
    }
    await readAfter(
      root.querySelector('details:not([open]) > summary, [part~=menu] > [aria-expanded=true]'),
    );
    for (let index = 0; index < submenus().length; index++) {
      await readAfter(submenus()[index]);
      await readAfter(submenus()[0]);
    }
    return picks;
  }

  function prizeOf(game: HTMLElement) {
    const text = game.getAttribute('win-text');
    const child = game.querySelector('[slot=win]');
    const link = game.shadowRoot.querySelector('[part~=link]');
    const code = game.shadowRoot.querySelector('[part~=code]');
    const shown = game.shadowRoot.querySelector('[part~=frame]')?.innerText ?? '';
    return [
      shown.includes(text) && text,
      child?.checkVisibility() && child.textContent,
      link?.checkVisibility() && link.getAttribute('href'),
      code?.checkVisibility() && words(code.textContent),
    ].filter(Boolean);
  }

  /** The `alt` of each child picture that the game names to a screen reader. */
  function picturesOf(game: HTMLElement) {
    const nodes = [...game.shadowRoot.querySelectorAll('[part~=frame], [part~=frame] *')];
    const said = nodes.map((node) => [node.ariaLabel, node.textContent]).join();
    const alts = [...game.querySelectorAll('img[alt]')].map((picture) => picture.alt);
    return alts.filter((alt) => said.includes(alt));
  }

  /** The place in a set, such as `2 of 3`, and whether that problem is solved. */
  function problemOf(root: ShadowRoot) {
    const text = root.querySelector('[part~=problems]')?.textContent ?? '';
    const [place] = /\d+ of \d+/.exec(text) ?? [];
    return place && { place, isSolved: text.includes('✓') };
  }

  const games = [...document.querySelectorAll('slide-puzzle, gomoku-board, snake-game')];
  const views = games.map((game) => ({
    isRendered: !!game.shadowRoot.querySelector('[part~=board]'),
    status: game.status,
    board: game.board,
    record: game.save(),
    elapsed: game.elapsed,
    counters: countersOf(game.shadowRoot),
    prize: prizeOf(game),
    stats: game.stats,
    pictures: picturesOf(game),
    problem: problemOf(game.shadowRoot),
  }));
  // One at a time, as a menu closes when another takes the focus.
  for (const [index, game] of games.entries()) views[index].picks = await picksOf(game.shadowRoot);
  return views;
}

/** Each game of the page, in document order. */
export async function readGames(page: Page) {
  const views = await page.evaluate(viewsInPage);
  return views.map((view) => ({
    ...view,
    board: compact(view.board),
    record: withoutTime(view.record),
  }));
}

export const restartGames = (page: Page) =>
  page.$$eval('slide-puzzle, gomoku-board, snake-game', (games) =>
    games.forEach((game) => game.restart()),
  );

/** Runs in the page. A step presses a button, picks from a list, restarts or makes moves. */
async function stepInPage({ game: index, press, pick, value, call, moves }) {
  const game = document.querySelectorAll('slide-puzzle, gomoku-board, snake-game')[index];

  async function find(selector: string, isWanted: (control) => boolean) {
    for (let tries = 0; tries < 250; tries++) {
      const control = [...game.shadowRoot.querySelectorAll(selector)].find(isWanted);
      if (control) return control;
      // The menu has its rows only while it is open. A submenu is entered and left in two tries.
      const ways = game.shadowRoot.querySelectorAll(
        'details:not([open]) > summary, [part~=menu] > [aria-expanded]',
      );
      ways[Math.floor(tries / 2) % ways.length]?.click();
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    throw new Error(`Game ${index} has no control "${press ?? pick}"`);
  }
  const nameOf = (control) =>
    (control.ariaLabel ?? (control.labels[0] ?? control).textContent).trim();

  if (press) (await find('button, input', (control) => nameOf(control) === press)).click();
  if (pick) {
    const list = await find('select', (control) => nameOf(control).startsWith(pick));
    list.value = value;
    list.dispatchEvent(new Event('change', { bubbles: true }));
  }
  if (call === 'restart') game.restart();
  for (const move of moves ?? []) {
    if (!game[call](...[move].flat())) throw new Error(`Game ${index} refused ${call}(${move})`);
  }
}

export const takeStep = (page: Page, step: object) => page.evaluate(stepInPage, step);
