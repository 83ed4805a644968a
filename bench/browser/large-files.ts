// The longest task while a page opens, edits or saves a game file of the largest size.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, ElementHandle } from 'puppeteer-core';
import { MAX_FILE_SIZE } from '../../src/core/settings.js';
import {
  findButton,
  findInMenu,
  findPainted,
  findPart,
  type GameHandle,
  type HostServer,
  htmlPage,
  openPage,
  pressButton,
} from '../../test/support/host.js';
import { HEAVY_TASK_MILLISECONDS, LARGE_FILE_TASK_MILLISECONDS } from '../budgets.js';
import { fileOf, SHAPES } from '../gomoku/file-shapes.js';
import { interleave, median, printTable, verdict } from './report.js';
import { longestTask } from './trace.js';

interface Use {
  name: string;
  markup: string;
  open(game: GameHandle, url: string): Promise<unknown>;
}

const setSource: Use['open'] = (game, url) =>
  game.evaluate((element, src) => element.setAttribute('src', src), url);

/** Some shapes are refused, and that is timed too. */
const load: Use['open'] = (game, url) =>
  game.evaluate(async (element, src) => {
    await element.load(await (await fetch(src)).blob()).catch(() => {});
  }, url);

const paste: Use['open'] = (editor, url) =>
  editor.evaluate(async (element, src) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([await (await fetch(src)).blob()], 'game'));
    element.focus();
    document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  }, url);

const USES: Use[] = [
  { name: 'Diagram', markup: '<gomoku-board readonly></gomoku-board>', open: setSource },
  { name: 'Problems', markup: '<gomoku-board problem></gomoku-board>', open: setSource },
  { name: 'load()', markup: '<gomoku-board></gomoku-board>', open: load },
  { name: 'Editor', markup: '<gomoku-editor></gomoku-editor>', open: paste },
];

const SCRIPTS =
  '<script src="/gomoku-board.js" defer></script><script src="/gomoku-editor.js" defer></script>';

async function untilShown(game: GameHandle): Promise<void> {
  await game.frame.waitForFunction(
    (element) => !element.shadowRoot!.textContent!.includes('Loading'),
    { polling: 100, timeout: 120_000 },
    game,
  );
  await sleep(200);
}

/** `PARLOR_SHAPES` is a pattern that chooses some by name. */
const CHOSEN_SHAPES = Object.entries(SHAPES).filter(([name]) =>
  new RegExp(process.env.PARLOR_SHAPES ?? '').test(name),
);

export async function benchLargeFiles(browser: Browser, server: HostServer): Promise<void> {
  async function measure(use: Use, url: string): Promise<number> {
    const host = await openPage(browser, server.route('/', htmlPage(use.markup, SCRIPTS)));
    const game = await findPainted(host.page, 'body > *');
    const { cpu } = await longestTask(host.page, async () => {
      await use.open(game, url);
      await untilShown(game);
    });
    await host.close();
    if (host.errors.length) throw new Error(`${use.name}: ${host.errors[0]}`);
    return Math.round(cpu);
  }

  const rows = [];
  for (const [name, shape] of CHOSEN_SHAPES) {
    const url = server.route('/game.bin', { body: fileOf(shape, MAX_FILE_SIZE) });
    const samples = [...(await interleave(USES, (use) => measure(use, url))).values()];
    const medians = samples.map(median);
    const holds = Math.max(...medians) <= LARGE_FILE_TASK_MILLISECONDS;
    rows.push([name, ...medians, verdict(holds), Math.max(...samples.flat())]);
  }
  const heading = ['Longest task, thread CPU ms', ...USES.map(({ name }) => name), '', 'Worst run'];
  printTable([heading, ...rows]);
}

/** Presses a button, and waits for the download that it starts. */
async function saveBy(button: ElementHandle): Promise<void> {
  const download = await button.evaluateHandle(() => ({
    start: new Promise<void>((resolve) => {
      HTMLAnchorElement.prototype.click = resolve;
    }),
  }));
  await button.click();
  await download.evaluate(({ start }) => start);
}

/** Goes to the end of the main line, adds a stone and a comment there, and takes that back. */
async function edit(editor: GameHandle): Promise<void> {
  const { keyboard } = editor.frame.page();
  await (await findPart(editor, 'tree')).press('End');
  await (await findPart(editor, 'board')).click({ offset: { x: 100, y: 100 } });
  await (await findPart(editor, 'comment-field')).focus();
  await keyboard.type('ab');
  await pressButton(editor, 'Undo');
  await sleep(300);
}

export async function benchEditing(browser: Browser, server: HostServer): Promise<void> {
  const [diagram, , , editor] = USES;

  async function opened({ markup, open }: Use, url: string) {
    const host = await openPage(browser, server.route('/', htmlPage(markup, SCRIPTS)));
    const game = await findPainted(host.page, 'body > *');
    await open(game, url);
    await untilShown(game);
    const time = async (work: () => Promise<unknown>): Promise<number> => {
      const { cpu } = await longestTask(host.page, work);
      if (host.errors.length) throw new Error(host.errors[0]);
      return Math.round(cpu);
    };
    return { host, game, time };
  }

  async function measure(url: string): Promise<number[]> {
    const inEditor = await opened(editor, url);
    const editing = await inEditor.time(() => edit(inEditor.game));
    await pressButton(inEditor.game, 'Open, paste');
    const button = await findButton(inEditor.game, 'Save as .sgf');
    const saving = await inEditor.time(() => saveBy(button));
    await inEditor.host.close();

    const onBoard = await opened(diagram, url);
    const row = await findInMenu(onBoard.game, 'Save as .sgf');
    const savingDiagram = await onBoard.time(() => saveBy(row));
    await onBoard.host.close();
    return [editing, saving, savingDiagram];
  }

  const samples = await interleave(CHOSEN_SHAPES, ([, shape]) =>
    measure(server.route('/game.bin', { body: fileOf(shape, MAX_FILE_SIZE) })),
  );
  printTable([
    ['Longest task, thread CPU ms', 'Editing', 'Saving', 'Saving a diagram'],
    ...[...samples].map(([[name], runs]) => {
      const medians = runs[0].map((_, use) => median(runs.map((run) => run[use])));
      return [name, ...medians, verdict(Math.max(...medians) <= HEAVY_TASK_MILLISECONDS)];
    }),
  ]);
}
