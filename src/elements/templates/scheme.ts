import { css, type CSSResult, unsafeCSS } from 'lit';

/**
 * `light-dark()` for browsers that lack it. One of `--_light` and `--_dark` is empty, and the other
 * is unset and so yields its fallback.
 */
export const lightDark = (light: string, dark: string): CSSResult =>
  unsafeCSS(`var(--_light, ${light}) var(--_dark, ${dark})`);

/** The properties behind `lightDark`, and the hidden swatches that painters read colours from. */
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
  /* With a light scheme preferred, the frame cannot opt out, so pre-invert these colours. */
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
