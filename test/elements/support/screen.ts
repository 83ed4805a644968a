// What a player or a screen reader finds in a game: by part, role, name and visible text.
import type { Cell } from '../../../src/core/index.js';
import { type Game, rendered } from './page.js';

const CONTROLS = 'button, summary, select, input, a[href]';

const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

const all = (root: ParentNode, selector: string) => [
  ...root.querySelectorAll<HTMLElement>(selector),
];

export const isVisible = (element?: Element | null): boolean => !!element?.checkVisibility();

export const part = (game: Game, name: string) =>
  game.shadowRoot!.querySelector<HTMLElement>(`[part~="${name}"]`)!;

function flatText(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof HTMLElement) || node.matches('select')) return '';
  if (getComputedStyle(node).display === 'none') return '';
  const children =
    node instanceof HTMLSlotElement ? node.assignedNodes({ flatten: true }) : [...node.childNodes];
  return ` ${children.map(flatText).join('')} `;
}

/** The words that a part shows, slotted ones included; none if there is no such part. */
export const textOf = (game: Game, name: string): string => tidy(flatText(part(game, name)));

export const nameOf = (element: Element): string =>
  element.getAttribute('aria-label') ?? tidy(flatText(element.closest('label') ?? element));

/** What the live region holds. */
export const spoken = (game: Game): string =>
  tidy(game.shadowRoot!.querySelector('[role=status], [aria-live]')!.textContent!);

/** The value that a counter shows beside its label. */
export const counter = (game: Game, label: string): string | undefined =>
  all(game.shadowRoot!, '[part~=counter]')
    .map((element) => tidy(flatText(element)))
    .find((text) => text.startsWith(label))
    ?.slice(label.length)
    .trim();

export const visibleControls = (root: ParentNode): HTMLElement[] =>
  all(root, CONTROLS).filter(isVisible);

export const hasControl = (game: Game, name: string): boolean =>
  visibleControls(game.shadowRoot!).some((element) => nameOf(element) === name);

export function control<T extends HTMLElement>(game: Game, name: string): T {
  const controls = visibleControls(game.shadowRoot!);
  const found = controls.find((element) => nameOf(element) === name);
  if (!found) throw Error(`No "${name}" among: ${controls.map(nameOf).join(', ')}`);
  return found as T;
}

export const isDisabled = (game: Game, name: string): boolean =>
  control(game, name).matches(':disabled, [aria-disabled=true]');

export const isMenuOpen = (game: Game): boolean => isVisible(part(game, 'menu'));

export async function openMenu(game: Game): Promise<void> {
  await rendered();
  if (!isMenuOpen(game) && hasControl(game, 'Menu')) control(game, 'Menu').click();
  await rendered();
}

const submenuRows = (game: Game, isOpen: boolean): HTMLElement[] =>
  all(game.shadowRoot!, `[part~=menu] > [aria-expanded=${isOpen}]`);

/** Shows each level of the menu in turn, and ends on the first. */
export async function* menuLevels(game: Game): AsyncGenerator<void> {
  await openMenu(game);
  submenuRows(game, true)[0]?.click();
  await rendered();
  yield;
  for (const name of submenuRows(game, false).map(nameOf)) {
    control(game, name).click();
    await rendered();
    yield;
    control(game, name).click();
    await rendered();
  }
}

/** Opens the level of the menu that has this control, unless the control is on show. */
export async function reveal(game: Game, name: string): Promise<void> {
  await rendered();
  if (hasControl(game, name)) return;
  for await (const _ of menuLevels(game)) if (hasControl(game, name)) return;
}

/** The names of all that the toolbar and its menu offer, at any level. */
export async function offered(game: Game): Promise<string[]> {
  const controls = new Map<Element, string>();
  for await (const _ of menuLevels(game)) {
    for (const shown of visibleControls(part(game, 'toolbar'))) {
      if (!shown.matches('summary, [part~=menu] > [aria-expanded]'))
        controls.set(shown, nameOf(shown));
    }
  }
  return [...controls.values()];
}

/** Activates a control as assistive technology does, looking in the menu if need be. */
export async function activate(game: Game, name: string): Promise<void> {
  await reveal(game, name);
  control(game, name).click();
  await rendered();
}

/** Picks from a list in the menu. */
export async function choose(game: Game, name: string, option: string): Promise<void> {
  await reveal(game, name);
  const list = control<HTMLSelectElement>(game, name);
  list.selectedIndex = [...list.options].findIndex(({ text }) => text === option);
  if (list.selectedIndex < 0) throw Error(`"${name}" has no option "${option}"`);
  for (const type of ['input', 'change']) list.dispatchEvent(new Event(type, { bubbles: true }));
  await rendered();
}

export async function chosen(game: Game, name: string): Promise<string> {
  await reveal(game, name);
  return control<HTMLSelectElement>(game, name).selectedOptions[0].text;
}

export const slider = (game: Game) =>
  part(game, 'replay').querySelector<HTMLInputElement>('[type=range]')!;

export const gridCells = (game: Game): HTMLElement[][] =>
  all(part(game, 'board'), '[role=row]').map((row) => all(row, '[role=gridcell]'));

export const cellName = (game: Game, { x, y }: Cell): string => nameOf(gridCells(game)[y][x]);

/** The name of the cell that a screen reader is on. */
export const currentCellName = (game: Game): string =>
  nameOf(
    game.shadowRoot!.getElementById(part(game, 'board').getAttribute('aria-activedescendant')!)!,
  );

/** Whether a ring is drawn on a cell, as for a hint. */
export const isRinged = (game: Game, { x, y }: Cell): boolean =>
  getComputedStyle(gridCells(game)[y][x]).boxShadow !== 'none';

export const boardHasFocus = (game: Game): boolean =>
  part(game, 'board').contains(game.shadowRoot!.activeElement);
