import { css } from 'lit';

/**
 * The game's box in the page. Any rule of the page beats `:host`, so staying in the column rests on
 * no single declaration there. host-style.ts adds those that depend on the `width`.
 */
export const boxStyles = css`
  :host {
    display: block;
    /* These leave room for a margin or padding that the page gives the game. */
    max-width: -moz-available;
    max-width: -webkit-fill-available;
  }
  /*
   * The shell fills a host that has a width, ours or the page's. A reset such as all: unset takes
   * the host's width and its template away, and the column then keeps to the game's own width.
   */
  .shell {
    display: grid;
    grid-template-columns: inherit;
    grid-auto-columns: minmax(0, var(--_width));
    contain: inline-size;
  }
  /* Tells a table cell, a float or a flex item how wide the game wants to be, and how narrow it can. */
  .strut {
    display: grid;
    grid-template-columns: minmax(min(var(--_wanted), 160px), var(--_wanted));
    overflow: hidden;
  }
`;
