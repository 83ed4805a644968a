import { kinOf } from './place.js';

const CROWD = 4;

/**
 * Runs a game's first render. In a page of many games each gets a task of its own, with the layout
 * that it causes, so that the page stays responsive.
 */
export function inTurn(element: HTMLElement, mount: () => void): void {
  if (kinOf(element).length < CROWD) return mount();
  setTimeout(() => {
    mount();
    element.getBoundingClientRect();
  });
}
