// What readers kept or passed on: records, files, `persist` entries and links.
import { describe, expect, test } from 'vitest';
import { writeStore } from '../support/host.js';
import { useHosts } from '../support/host/suite.js';
import {
  BLOG,
  compact,
  readGames,
  restartGames,
  serveBlog,
  setClock,
  setWords,
  takeStep,
  withoutTime,
} from './reader.js';
import { releases } from './releases.js';

const hosts = useHosts();

const gamesOf = (page) => expect.poll(() => readGames(page), { timeout: 5000, interval: 50 });
const rendered = (games) => games.map((game) => ({ ...game, isRendered: true }));

/** Runs in the page: opens each source in a new element, and saves it again in its format. */
async function openEach(samples) {
  async function open(markup, source) {
    document.body.innerHTML = markup;
    const game = document.body.firstElementChild;
    if (source) await game.load(source);
    return game;
  }
  const results = [];
  for (const { markup, text, bytes, format } of samples) {
    const game = await open(markup, bytes ? new Blob([new Uint8Array(bytes)]) : text);
    const { board, status } = game;
    const saved = game.save(format);
    results.push({ board, status, saved, reopened: bytes && (await open(markup, saved)).board });
  }
  return results;
}

describe.each(releases)('what $release saved', ({ records, files, stored, links }) => {
  test('the same markup deals the same board', async () => {
    const { page } = await hosts.open('');
    const results = await page.evaluate(
      openEach,
      records.map(({ markup }) => ({ markup })),
    );
    records.forEach(({ name, dealt }, index) => {
      expect.soft(compact(results[index].board), name).toMatchObject(dealt);
    });
  });

  test('a record opens, and is saved again as it was', async () => {
    const { page } = await hosts.open('');
    const results = await page.evaluate(
      openEach,
      records.map(({ record, verdict }) => ({ markup: `<${verdict.game}>`, text: record })),
    );
    records.forEach(({ name, record, board, status }, index) => {
      const result = results[index];
      expect.soft(compact(result.board), name).toMatchObject(board);
      expect.soft(result.status, name).toBe(status);
      if (status === 'playing') expect.soft(withoutTime(result.saved)).toBe(withoutTime(record));
      else expect.soft(result.saved).toBe(record);
    });
  });

  test('a file opens, and its format still holds that game', async () => {
    const { page } = await hosts.open('');
    const results = await page.evaluate(
      openEach,
      files.map(({ markup, format, text, base64 }) => {
        const bytes = [...(base64 ? Buffer.from(base64, 'base64') : Buffer.from(text))];
        return { markup, format, bytes };
      }),
    );
    files.forEach(({ name, board, status }, index) => {
      const result = results[index];
      expect.soft(compact(result.board), name).toMatchObject(board);
      expect.soft(result.status, name).toBe(status);
      expect.soft(compact(result.reopened), name).toMatchObject(board);
    });
  });

  async function visitWithStore({ path, markup, store }, clock) {
    for (const [name, body] of Object.entries(stored.assets)) hosts.server.route(name, body);
    if (markup) hosts.publish(markup.join('\n'), { path: path.split('?')[0] });
    hosts.server.route('/blank', '');
    const { page } = await hosts.visit(`${BLOG}/blank`, async (page) => {
      await serveBlog(page, hosts.server.origin);
      await setClock(page, clock);
      await setWords(page, stored.words);
    });
    await writeStore(page, store);
    await page.goto(BLOG + path);
    return page;
  }

  test.each(stored.pages)('persist brings back $name', async (sample) => {
    const page = await visitWithStore(sample, stored.clock);
    await gamesOf(page).toMatchObject(rendered(sample.games));

    // The second visit reads whatever a migration wrote on the first.
    await page.reload();
    await gamesOf(page).toMatchObject(rendered(sample.games));
    (await readGames(page)).forEach(({ elapsed }, index) => {
      expect(elapsed).toBeGreaterThanOrEqual(sample.times[index]);
    });

    await restartGames(page);
    await gamesOf(page).toMatchObject(sample.afterRestart);
  });

  test.each(stored.pages.filter(({ tomorrow }) => tomorrow))(
    '$name are new the next day, which has no best result yet',
    async (sample) => {
      const page = await visitWithStore(sample, sample.tomorrow.clock);
      // The release showed the best of all days, on boards that have nothing to do with each other.
      const games = sample.tomorrow.games.map((game) => ({ ...game, counters: {} }));
      await gamesOf(page).toMatchObject(rendered(games));
      for (const { counters } of await readGames(page)) expect(counters.Best ?? '0').toBe('0');
    },
  );

  const visits = stored.pages.flatMap((sample) =>
    (sample.visits ?? []).map((visit) => ({ ...sample, clock: stored.clock, ...visit })),
  );

  test.each(visits)('persist lets the reader go on: $name', async (visit) => {
    const page = await visitWithStore(visit, visit.clock);
    await gamesOf(page).toMatchObject(rendered(visit.games));
    for (const step of visit.steps ?? []) {
      await takeStep(page, step);
      await expect
        .poll(async () => (await readGames(page))[step.game], {
          message: JSON.stringify({ ...step, sees: undefined }),
          timeout: 5000,
          interval: 50,
        })
        .toMatchObject(step.sees);
    }
  });

  async function openLinksPage() {
    for (const [name, body] of Object.entries(stored.assets)) hosts.server.route(name, body);
    const { page } = await hosts.open(links.markup.join('\n'), { path: links.path });
    await setClock(page, stored.clock);
    await setWords(page, stored.words);
    return page;
  }

  test('a challenge link deals the same game, in its own element alone', async () => {
    const page = await openLinksPage();
    for (const { name, url, index, game } of links.links) {
      await page.goto(hosts.server.origin + url);
      await expect
        .poll(async () => (await readGames(page))[index], { message: name, timeout: 5000 })
        .toMatchObject(game);
      const [seed] = /\.seed_[^.]+/.exec(game.record);
      const dealt = (await readGames(page)).filter(({ record }) => record.includes(seed));
      expect(dealt, name).toHaveLength(1);
    }
  });

  test.runIf(links.invites)(
    'a game by link opens at its last move, and takes a reply',
    async () => {
      const page = await openLinksPage();
      for (const { name, url, index, board, reply, answered } of links.invites) {
        const boardOf = async () => (await readGames(page))[index].board;
        await page.goto(hosts.server.origin + url);
        await expect.poll(boardOf, { message: name, timeout: 5000 }).toMatchObject(board);
        if (!reply) continue;
        await takeStep(page, { game: index, call: 'place', moves: [reply] });
        expect(await boardOf(), name).toMatchObject(answered);
      }
    },
  );
});
