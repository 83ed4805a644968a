import { css, type CSSResult, unsafeCSS } from 'lit';

/**
 * One of two values, by the frame's colour scheme: `light-dark()` for browsers that lack it. Of the
 * two switches one is empty, and the other is unset and so gives way to its fallback.
 */
export const lightDark = (light: string, dark: string): CSSResult =>
  unsafeCSS(`var(--_light, ${light}) var(--_dark, ${dark})`);

/** The switches of `lightDark`, and the unseen elements through which colours reach a painter. */
export const schemeStyles = css`
  [part='frame'] {
    --_light: initial;
    --_dark: ;
  }
  [data-scheme='dark'] {
    --_light: ;
    --_dark: initial;
  }
  /* The frame opts out of Chrome's forced dark mode, so the page's dark text would stay dark. */
  [part='frame'][data-darkened] {
    color: CanvasText;
  }
  /* Where no dark scheme is preferred there is no opting out, so dark and light change places. */
  @media (prefers-color-scheme: light) {
    [data-darkened] [part='action'] {
      color: #fff !important;
      background: color-mix(in srgb, var(--_accent) 45%, #000) !important;
    }
  }
  i {
    --_color: color-mix(in oklab, currentColor, currentColor);
    color: var(--_color);
    background: var(--_color);
    transition: background 1ms;
    forced-color-adjust: none;
  }
  .text-probe {
    color-scheme: light;
    background: Canvas;
    transition:
      color 1ms,
      background 1ms;
  }
`;
