// The controls and words round a board, found by part name, role and accessible name.
import { setTimeout as sleep } from 'node:timers/promises';
import type { BoundingBox, ElementHandle, Frame, Page } from 'puppeteer-core';
import { cellCentre, type GameHandle } from './board.js';

/** Waits for a selector with `>>>`. Puppeteer's own wait does not see a shadow root change. */
export async function findDeep(
  scope: Page | Frame | ElementHandle,
  selector: string,
): Promise<ElementHandle> {
  for (const end = Date.now() + 30_000; Date.now() < end; await sleep(50)) {
    const found = await scope.$(selector);
    if (found) return found;
  }
  throw Error(`Waited in vain for ${selector}`);
}

export async function findPart(game: GameHandle, name: string): Promise<ElementHandle> {
  const part = await game.frame.waitForFunction(
    (element, wanted) => element.shadowRoot!.querySelector(`[part~=${wanted}]`),
    { polling: 20 },
    game,
    name,
  );
  return part as ElementHandle;
}

export const partBox = async (game: GameHandle, name: string): Promise<BoundingBox> =>
  (await (await findPart(game, name)).boundingBox())!;

/** The text that a part shows. Empty if there is no such part. */
export const partText = (game: GameHandle, name: string): Promise<string> =>
  game.evaluate(
    (element, wanted) =>
      element.shadowRoot!.querySelector<HTMLElement>(`[part~=${wanted}]`)?.innerText ?? '',
    name,
  );

export const visibleText = (game: GameHandle): Promise<string> => partText(game, 'frame');

/** The displayed button whose name begins with `name`. */
export async function findButton(game: GameHandle, name: string): Promise<ElementHandle> {
  const button = await game.frame.waitForFunction(
    (element, wanted) =>
      [...element.shadowRoot!.querySelectorAll<HTMLElement>('button, summary')].find(
        (control) =>
          control.checkVisibility() &&
          (control.ariaLabel ?? control.innerText).trim().startsWith(wanted),
      ),
    { polling: 20 },
    game,
    name,
  );
  return button as ElementHandle;
}

export async function pressButton(game: GameHandle, name: string): Promise<void> {
  await (await findButton(game, name)).click();
}

/** Opens the menu at the level that has the row whose name begins with `name`, and returns the row. */
export async function findInMenu(game: GameHandle, name: string): Promise<ElementHandle> {
  await pressButton(game, 'Menu');
  await findDeep(game, '>>> [part~=menu] > *');
  for (let next = 0; ; next++) {
    for (const row of await game.$$('>>> [part~=menu] > *')) {
      const text = await row.evaluate((node) => node.textContent!.trim());
      if (text.startsWith(name)) return row;
    }
    await (await game.$('>>> [part~=menu] > [aria-expanded=true]'))?.click();
    const submenu = (await game.$$('>>> [part~=menu] > [aria-expanded=false]'))[next];
    if (!submenu) throw Error(`The menu has no "${name}"`);
    await submenu.click();
  }
}

/** Presses an item of the menu, or turns a switch. */
export async function pickFromMenu(game: GameHandle, name: string): Promise<void> {
  await (await findInMenu(game, name)).click();
}

/** Opens a file through the menu and the browser's file dialog. */
export async function chooseFile(game: GameHandle, path: string): Promise<void> {
  const [dialog] = await Promise.all([
    game.frame.page().waitForFileChooser(),
    pickFromMenu(game, 'Open'),
  ]);
  await dialog.accept([path]);
}

/** Drags a file in from the desktop, and lets it go over the board. */
export async function dropFile(game: GameHandle, path: string): Promise<void> {
  const { x, y } = await cellCentre(game, { x: 1, y: 1 });
  const session = await game.frame.page().createCDPSession();
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x, y, data });
  }
}
