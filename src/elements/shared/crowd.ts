const AT_ONCE = 3;

let arrivals = 0;

/**
 * Runs a game's first render. Where one script brings many games, all but the first few get a
 * task of their own, with the layout that they cause, so that the page stays responsive.
 */
export function inTurn(element: HTMLElement, mount: () => void): void {
  queueMicrotask(() => (arrivals = 0));
  if (++arrivals <= AT_ONCE) return mount();
  setTimeout(() => {
    mount();
    element.getBoundingClientRect();
  });
}
