// A page with one gomoku board and no DOM. Searches run to their end, and nothing waits.
import { Board } from '../../../src/core/gomoku/modes/board.js';
import { cellNamed, nameOf } from '../../../src/core/gomoku/points.js';
import { gomokuProfile } from '../../../src/core/gomoku/profile.js';
import { GameLibrary } from '../../../src/core/saves/library.js';
import { finish } from '../../../src/core/search.js';
import { changesPosition } from '../../../src/core/session/events.js';
import { Session } from '../../../src/core/session/session.js';

const SETUP_NAMES =
  'size seed since series rules first opponent level opening-rule position src readonly show-move game problem goal encoding'.split(
    ' ',
  );

export interface PageOptions {
  /** The file that `src` gives. */
  file?: string | Uint8Array;
  /** The game in the page's address. */
  invite?: string;
  /** What the browser has stored, and how many seeds it has given out. */
  browser?: { entries: Map<string, string>; seeds: number };
}

export const settled = () => new Promise((resolve) => setImmediate(resolve));

export type Page = Awaited<ReturnType<typeof openPage>>;

export async function openPage(attributes: Record<string, string>, options: PageOptions = {}) {
  const { file, invite = null, browser = { entries: new Map(), seeds: 0 } } = options;
  const [events, notices, warnings] = [[], [], []] as string[][];
  const prize = attributes['win-code'];
  const searches = {
    signal: { aborted: false },
    async run(search) {
      const { signal } = searches;
      await Promise.resolve();
      return signal.aborted ? null : finish(search);
    },
  };
  const session = new Session({ profile: gomokuProfile, now: () => 0, referee: () => board.mode });
  const library = new GameLibrary({
    session,
    profile: gomokuProfile,
    setupNames: SETUP_NAMES,
    dealer: () => board.dealer,
    terms: {
      attribute: (name) => attributes[name] || undefined,
      mayPick: (name) => !(name in attributes) && !prize,
      prize: () => (prize ? { text: '', href: '', label: '', slot: '', code: prize } : undefined),
    },
    clock: { now: () => Date.parse('2026-12-25T12:00Z'), utcOffset: () => 0 },
    freshSeed: () => `seed${browser.seeds++}`,
    storage: {
      getItem: (key) => browser.entries.get(key) ?? null,
      setItem: (key, text) => void browser.entries.set(key, text),
    },
    locate: () => ({
      key: 'page',
      labels: [{ id: '', content: library.content, prize: '', query: '' }],
      index: 0,
      isNamed: true,
      isComplete: true,
      isSettled: true,
      formerKeys: [],
    }),
  });
  session.listen(({ type }) => events.push(type));
  session.subscribe((change) => {
    if (!changesPosition(change)) return;
    searches.signal.aborted = true;
    searches.signal = { aborted: false };
  });
  const update = () => board.followAttributes(() => library.applyPendingSetup());
  const board = new Board({
    session,
    library,
    searches,
    isOn: (name) => name in attributes,
    guardsPrize: () => Boolean(prize),
    mayPick: (name) => ['size', 'rules'].includes(name) && !(name in attributes) && !prize,
    hasPrize: () => Boolean(prize),
    isPersisted: () => true,
    isInPage: () => true,
    isNearScreen: () => true,
    isWatched: () => true,
    readInvite: () => invite,
    absoluteUrl: (url) => url,
    fetchFile: async () => (file === undefined ? Promise.reject(Error('404')) : Buffer.from(file)),
    runReading: (_, reading) => finish(reading),
    wait: async () => {},
    notify: (key) => notices.push(key),
    warn: ({ message }) => warnings.push(message),
    onLinkError: () => notices.push('badLink'),
    onFileSettled: update,
    onRefuse() {},
    onReplayMove() {},
    onChange() {},
  });
  library.arrive(undefined);
  update();
  await settled();

  return {
    ...{ board, session, library, browser, events, notices, warnings },
    /** The stones on show, by name. */
    get stones() {
      const { size, stones } = board.replay.shown;
      return stones.map((stone) => nameOf(size, stone)).join(' ');
    },
    /** Returns whether each point was taken. */
    async play(names: string) {
      const taken = [];
      for (const name of names.split(' ')) {
        taken.push(board.mode.play(cellNamed(session.game, name)));
        await settled();
      }
      return taken.every(Boolean);
    },
    async load(text: string) {
      const isStillWanted = library.beginRequest();
      const { progress, carried } = await board.read(text);
      if (isStillWanted()) library.open(progress, { carried });
      await settled();
    },
    set(name: string, value: string) {
      attributes[name] = value;
      library.noteSetting(name);
      update();
    },
    save: (format = 'sgf') => finish(board.mode.toFile(format)).text,
    /** The page again, in a copy of the browser, so that both can go on. */
    reload(changed = attributes) {
      library.save();
      return openPage(changed, { ...options, browser: structuredClone(browser) });
    },
  };
}
