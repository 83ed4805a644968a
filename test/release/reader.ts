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

function viewsInPage() {
  const words = (text: string) => text.replace(/\s+/g, ' ').trim();

  function countersOf(root: ShadowRoot) {
    const counters = [...root.querySelectorAll('[part~=counter]')]
      .map((counter) => /^(\D+?)\s*(\d.*)$/.exec(words(counter.textContent)))
      // The time runs on, and a counter at zero has nothing to keep.
      .filter((match) => match && match[1] !== 'Time' && parseInt(match[2]) > 0);
    return Object.fromEntries(counters.map(([, label, value]) => [label, value]));
  }

  function picksOf(root: ShadowRoot) {
    const menu = root.querySelector('details');
    if (menu && !menu.open) menu.querySelector('summary').click();
    const fields = [...root.querySelectorAll('[part~=menu] :is(select, [type=checkbox])')];
    return Object.fromEntries(
      fields.map((field) => {
        const label = field.labels[0]?.textContent.replace(field.textContent, '');
        return [words(field.ariaLabel ?? label ?? ''), field.checked ?? field.value];
      }),
    );
  }

  function prizeOf(game: HTMLElement) {
    const text = game.getAttribute('win-text');
    const child = game.querySelector('[slot=win]');
    const link = game.shadowRoot.querySelector('[part~=link]');
    const shown = game.shadowRoot.querySelector('[part~=frame]')?.innerText ?? '';
    return [
      shown.includes(text) && text,
      child?.checkVisibility() && child.textContent,
      link?.checkVisibility() && link.getAttribute('href'),
    ].filter(Boolean);
  }

  return [...document.querySelectorAll('slide-puzzle, gomoku-board, snake-game')].map((game) => ({
    isRendered: !!game.shadowRoot.querySelector('[part~=board]'),
    status: game.status,
    board: game.board,
    record: game.save(),
    elapsed: game.elapsed,
    counters: countersOf(game.shadowRoot),
    picks: picksOf(game.shadowRoot),
    prize: prizeOf(game),
  }));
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
