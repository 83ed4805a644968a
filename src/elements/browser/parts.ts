export const findPart = (host: Element, name: string): HTMLElement | null =>
  host.shadowRoot!.querySelector(`[part=${name}]`);

/** Gives a game the keyboard without moving the page. */
export const focusBoard = (host: HTMLElement): void => host.focus({ preventScroll: true });
