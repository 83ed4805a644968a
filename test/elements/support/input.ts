// Real keys and a real mouse, and stand-ins for the dialogs that a test cannot reach.
//
// All engines: `sendMouse` takes whole pixels inside the viewport, and a drag needs `resetMouse()`
//   after it. For Shift+Tab, send `down: 'Shift'`, `press: 'Tab'`, `up: 'Shift'`.
// Chromium: `emulateMedia({ forcedColors })` silently does nothing.
// Firefox: no `emulateMedia`. Press `' '`, not `'Space'`. Enter has the `code` `NumpadEnter`.
// WebKit: no `emulateMedia`, `setViewport` or GPU compositing. Shift+Tab has the `key`
//   `Unidentified`, a middle click stays down, and test/support/webkit/input.js lists the named keys.
import { resetMouse, sendKeys, sendMouse } from '@web/test-runner-commands';
import type { Cell } from '../../../src/core/index.js';
import { afterTest, type Game, rendered, stub } from './page.js';
import { control, hasControl, isMenuOpen, reveal, part } from './screen.js';

type Position = [number, number];

let hasMouseMoved = false;

export async function press(...keys: string[]): Promise<void> {
  for (const key of keys) await sendKeys({ press: key });
  await rendered();
}

export async function pressWith(modifier: string, key: string): Promise<void> {
  await sendKeys({ down: modifier });
  await sendKeys({ press: key });
  await sendKeys({ up: modifier });
  await rendered();
}

/** Collects the keys that the page gets to act on, as by scrolling. */
export function keysLeftToPage(): string[] {
  const keys: string[] = [];
  const listen = (event: KeyboardEvent) => event.defaultPrevented || keys.push(event.key);
  addEventListener('keydown', listen);
  afterTest(() => removeEventListener('keydown', listen));
  return keys;
}

async function mouse(action: Parameters<typeof sendMouse>[0]): Promise<void> {
  if (!hasMouseMoved) {
    afterTest(() => {
      hasMouseMoved = false;
      return resetMouse();
    });
  }
  hasMouseMoved = true;
  await sendMouse(action);
  await rendered();
}

/** The centre of a cell, in the viewport. The cell may have fractions, or lie off the board. */
function positionOf(game: Game, { x, y }: Cell): Position {
  const { left, top, width, height } = part(game, 'board').getBoundingClientRect();
  const { columns, rows } = game.board;
  return [
    Math.round(left + ((x + 0.5) * width) / columns),
    Math.round(top + ((y + 0.5) * height) / rows),
  ];
}

export const moveTo = (game: Game, cell: Cell) =>
  mouse({ type: 'move', position: positionOf(game, cell) });

export const clickCell = (game: Game, cell: Cell) =>
  mouse({ type: 'click', position: positionOf(game, cell) });

/** By script: a real right click opens a menu, and a middle one spoils WebKit's later drags. */
export function rightClickCell(game: Game, cell: Cell): void {
  const [clientX, clientY] = positionOf(game, cell);
  const init = { clientX, clientY, button: 2, pointerType: 'mouse', bubbles: true, composed: true };
  for (const type of ['pointerdown', 'pointerup']) {
    part(game, 'board').dispatchEvent(new PointerEvent(type, init));
  }
}

export async function holdCell(game: Game, cell: Cell): Promise<void> {
  await moveTo(game, cell);
  await mouse({ type: 'down' });
}

export const release = () => mouse({ type: 'up' });

export async function drag(game: Game, from: Cell, ...path: Cell[]): Promise<void> {
  await holdCell(game, from);
  for (const cell of path) await moveTo(game, cell);
  await release();
}

export function clickOn(element: Element): Promise<void> {
  const { left, top, width, height } = element.getBoundingClientRect();
  const position: Position = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return mouse({ type: 'click', position });
}

/** Clicks a control, after opening the menu if it is there. */
export async function click(game: Game, name: string): Promise<void> {
  await rendered();
  const isBehindMenu = !hasControl(game, name) && hasControl(game, 'Menu') && !isMenuOpen(game);
  if (isBehindMenu) await clickOn(control(game, 'Menu'));
  await reveal(game, name);
  await clickOn(control(game, name));
}

function transferOf(file: File): DataTransfer {
  const transfer = new DataTransfer();
  transfer.items.add(file);
  return transfer;
}

/** Drops a file on the board. Returns whether the game took it. */
export function drop(game: Game, file: File): boolean {
  const init = { dataTransfer: transferOf(file), bubbles: true, cancelable: true, composed: true };
  const isTaken = (type: string) => !part(game, 'board').dispatchEvent(new DragEvent(type, init));
  return ['dragover', 'drop'].map(isTaken).some(Boolean);
}

/** Answers any file dialog with this file. */
export function answerFileDialog(file: File): void {
  stub(HTMLInputElement.prototype, 'click', function (this: HTMLInputElement) {
    if (this.type !== 'file') return HTMLElement.prototype.click.call(this);
    this.files = transferOf(file).files;
    this.dispatchEvent(new Event('change'));
  });
}

/** Collects downloads in place of the browser. */
export function catchDownloads(): { name: string; text: Promise<string> }[] {
  const downloads: ReturnType<typeof catchDownloads> = [];
  stub(HTMLAnchorElement.prototype, 'click', function (this: HTMLAnchorElement) {
    downloads.push({ name: this.download, text: fetch(this.href).then((reply) => reply.text()) });
  });
  return downloads;
}
