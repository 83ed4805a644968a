// What a reader does with a published post, whichever tool published it.
import type { Browser, Page } from 'puppeteer-core';
import { cellCentre, type GameHandle, type HostPage, openPage, readBoard } from '../host.js';

export const GAMES = 'slide-puzzle, gomoku-board, snake-game';
export const PHONE = {
  width: 360,
  height: 740,
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};
export const PHONE_ON_ITS_SIDE = { ...PHONE, width: 740, height: 360 };
export const DESKTOP = { width: 1280, height: 1000 };

/** Text that breaks out of an attribute, or changes, unless it is escaped exactly once. */
export const AWKWARD_TEXT = `Tom & Jerry's "prize" <img src=x onerror=alert(1)> [gallery] &lt;3 \\n 猫`;

export const isGameScript = (url: string): boolean =>
  /\/(parlor|slide-puzzle|gomoku-board|snake-game)(\.\w+)?\.js(\?|$)/.test(url);

export const gameScriptsOf = async (page: Page): Promise<string[]> =>
  (await page.$$eval('script', (scripts) => scripts.map(({ src }) => src))).filter(isGameScript);

/** The languages whose packs the page loads. */
export const packsOf = async (page: Page): Promise<string[]> =>
  (await page.$$eval('script', (scripts) => scripts.map(({ src }) => src))).flatMap(
    (src) => /\/lang\/(\w+)\./.exec(src)?.[1] ?? [],
  );

/** Each game's attributes, less the style that reserves its space and the notes in `data-`. */
export const attributesOfGames = (page: Page): Promise<Record<string, string>[]> =>
  page.$$eval(GAMES, (games) =>
    games.map(({ attributes }) =>
      Object.fromEntries(
        [...attributes]
          .filter(({ name }) => name !== 'style' && !name.startsWith('data-'))
          .map(({ name, value }) => [name, value]),
      ),
    ),
  );

export const promptOf = (game: GameHandle): Promise<string> =>
  game.evaluate((element) => element.shadowRoot!.querySelector('[part~=prompt]')!.textContent!);

export async function openOn(
  browser: Browser,
  screen: typeof DESKTOP,
  url: string,
): Promise<HostPage> {
  const host = await openPage(browser);
  await host.page.setViewport(screen);
  await host.page.goto(url);
  return host;
}

export async function winPuzzleByTouch(puzzle: GameHandle): Promise<void> {
  await puzzle.scrollIntoView();
  // A swap is a pair of tiles, which are tapped in turn.
  for (const tile of (await puzzle.evaluate((element) => element.solution())).flat()) {
    const { tiles, columns } = await readBoard(puzzle);
    const index = tiles.indexOf(tile);
    const { x, y } = await cellCentre(puzzle, {
      x: index % columns,
      y: Math.floor(index / columns),
    });
    await puzzle.frame.page().touchscreen.tap(x, y);
  }
}

const heightsOfGames = (page: Page): Promise<number[]> =>
  page.$$eval(GAMES, (games) => games.map((game) => game.getBoundingClientRect().height));

/** Its `total()` is the layout shift from now on, once the browser has drawn what is pending. */
async function watchLayoutShift() {
  const drawn = () =>
    new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  await document.fonts.ready;
  await drawn();
  const shifts: PerformanceEntry[] = [];
  const observer = new PerformanceObserver((list) => shifts.push(...list.getEntries()));
  observer.observe({ type: 'layout-shift' });
  return {
    async total() {
      await drawn();
      return [...shifts, ...observer.takeRecords()].reduce(
        (sum, shift) => sum + shift.toJSON().value,
        0,
      );
    },
  };
}

/** Adds the script only once the post is laid out, and returns how far things then move. */
export async function movementOnUpgrade(
  browser: Browser,
  screen: typeof DESKTOP,
  url: string,
): Promise<{ growths: string[]; layoutShift: number }> {
  const { page, close } = await openPage(browser);
  await page.setViewport(screen);
  await page.setRequestInterception(true);
  page.on(
    'request',
    (request) => void (isGameScript(request.url()) ? request.abort() : request.continue()),
  );
  await page.goto(url);
  const watcher = await page.evaluateHandle(watchLayoutShift);
  const before = await heightsOfGames(page);

  const [script] = await gameScriptsOf(page);
  await page.addScriptTag({ content: await (await fetch(script)).text() });
  await page.waitForFunction(
    (games) =>
      [...document.querySelectorAll(games)].every((game) => game.shadowRoot?.firstElementChild),
    {},
    GAMES,
  );
  const layoutShift = await watcher.evaluate((one) => one.total());
  const after = await heightsOfGames(page);
  const games = await attributesOfGames(page);
  await close();
  const growths = games.flatMap((game, index) => {
    const growth = Math.round(after[index] - before[index]);
    return growth ? `${growth}px: ${JSON.stringify(game)}` : [];
  });
  return { growths, layoutShift };
}

/** Games whose heights differ in every way that the reserved space must follow. */
export const SHAPES = [
  'slide-puzzle',
  'slide-puzzle size="5×3" width="100%"',
  'slide-puzzle size="３ X ４" width="15 em"',
  'slide-puzzle size="4" ratio="3 : 2"',
  'slide-puzzle ratio="9:1"',
  'slide-puzzle size="21x2" width="0"',
  'gomoku-board',
  'gomoku-board size="15*9" width="400" opponent="black"',
  'gomoku-board readonly="on" view="a1:j5" width="400"',
  'gomoku-board readonly="on" explore="on" position="h8" width="300"',
  'gomoku-board readonly="on" position="(;SZ[15]AB[hh]VW[cd:lh])" width="300"',
  'gomoku-board readonly="on" position="(;SZ[15]AB[hh])" controls="none" width="240"',
  'gomoku-board readonly="on" position="(;SZ[15]GN[Ko]AB[hh])" controls="none" width="300"',
  'gomoku-board readonly="on" position="(;SZ[15];B[hh]C[Best])" width="300"',
  'gomoku-board readonly="on" position="(;SZ[15];B[hh](;W[hg])(;W[ig]))" width="300"',
  'gomoku-board position="(;SZ[15]PB[A];B[hh]C[Best])" width="300"',
  'gomoku-board position="(;SZ[15];B[hh]C[Best])" opponent="black" width="300"',
  'gomoku-board position="(;SZ[15];B[hh]C[Best])" opponent="" width="300"',
  'gomoku-board problem="on" position="(;SZ[15]AB[fh][gh][hh]AW[aa][cc][ee]PL[B](;B[ih])(;B[bb]))"',
  'gomoku-board problem="on" position="(;SZ[15]PB[A]C[Win]AB[fh][gh][hh]AW[aa][cc][ee]PL[B];B[ih])"',
  'slide-puzzle size="2x6" heading="Tall" intro="Taller than any screen."',
  'slide-puzzle size="2x6" fit="width"',
  'snake-game',
  'snake-game size="30x10" width="900px"',
];

export const NO_MOVEMENT = { growths: [], layoutShift: 0 };
