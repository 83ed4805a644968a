/** An element that the page is known to have. */
export const find = (selector: string): HTMLElement => document.querySelector(selector)!;
