import { css } from 'lit';
import { remarkStyles } from './remarks.js';
import { statsStyles } from './stats-panel.js';
import { lightDark, schemeStyles } from './scheme.js';

/**
 * The toolbar and the strip are 108px together, in pixels, because a page reserves that much.
 * Names that begin `--_` are private.
 */
export const frameStyles = css`
  :host {
    display: block;
    max-width: 100%;
  }
  /* Left to <details>, a closed menu is still laid out when Chromium looks for fields to fill. */
  :not([open]) > [part='menu'],
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  [part='frame'] {
    all: initial;
    display: block;
    position: relative;
    width: var(--_width);
    max-width: 100%;
    color: inherit;
    visibility: inherit;
    font-family: inherit;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    -webkit-tap-highlight-color: transparent;
    --_accent: var(--parlor-accent, ${lightDark('#0b6b66', '#6fdacd')});
    --_on-accent: var(--parlor-on-accent, ${lightDark('#fff', '#062b29')});
    --_radius: var(--parlor-radius, 10px);
    --_tint: color-mix(in srgb, currentColor 8%, transparent);
  }
  p {
    margin: 0;
  }
  b {
    display: block;
    font-size: 16px;
    font-weight: 600;
  }
  a {
    display: table;
    padding: 3px 0;
    color: var(--_accent);
    font-size: 14px;
  }
  button,
  select {
    color: inherit;
    font: inherit;
  }
  button,
  summary {
    border: 0;
    border-radius: var(--_radius);
    background: none;
    cursor: pointer;
    touch-action: manipulation;
  }
  input {
    accent-color: var(--_accent);
  }
  svg {
    width: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  :focus-visible:not([tabindex='-1']) {
    outline: 2px solid var(--_accent);
    outline-offset: 2px;
  }
  [part='toolbar'],
  .counters,
  .strip,
  label,
  [part='prompt'],
  [part='notice'],
  [part='replay'] {
    display: flex;
    align-items: center;
  }
  [part='toolbar'] {
    position: relative;
    height: 44px;
    padding-bottom: 4px;
  }
  .counters {
    flex: 1;
    gap: 8px;
    overflow: hidden;
  }
  [part='counter'] {
    flex: 0 1 48px;
    font-size: 11px;
    white-space: nowrap;
  }
  [part='button'] {
    display: grid;
    place-items: center;
    width: 36px;
    min-width: 24px;
    height: 40px;
    padding: 0;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  @media (hover) {
    :is(button, summary):hover {
      background-image: linear-gradient(var(--_tint) 0 0);
    }
  }
  [aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }
  [part='menu'],
  [part='notice'] {
    position: absolute;
    z-index: 1;
    border: 1px solid #8885;
    border-radius: var(--_radius);
    color: CanvasText;
    background: ${lightDark('#fff', '#25272b')};
    box-shadow: 0 4px 16px #0003;
  }
  [part='menu'] {
    inset-inline-end: 0;
    display: grid;
    min-width: 216px;
    white-space: nowrap;
    padding: 4px;
    font-size: 14px;
  }
  [part='menu'] > * {
    justify-content: space-between;
    gap: 12px;
    min-height: 36px;
    padding: 0 10px;
    text-align: start;
  }
  select {
    min-height: 28px;
  }
  .stage {
    position: relative;
    box-sizing: content-box;
    aspect-ratio: var(--_columns) / var(--_rows);
    border-radius: var(--_radius);
    -webkit-user-select: none;
    user-select: none;
    forced-color-adjust: none;
  }
  .stage > canvas,
  [part='board'] {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    touch-action: manipulation;
  }
  .stage > canvas {
    width: 100%;
    height: 100%;
  }
  .strip {
    position: relative;
    gap: 12px;
    min-height: 56px;
    margin-top: 8px;
  }
  [part='prompt'] {
    align-self: stretch;
    gap: 8px;
    border-radius: var(--_radius);
  }
  [part='prompt'],
  [part='prompt'] > div,
  [part='notice'] p,
  [part='replay'],
  [type='range'] {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  :is(.over, .prize) [part='prompt'] {
    padding: 2px 12px;
    background: var(--_tint);
    animation: appear 0.4s;
  }
  [part='action'] {
    min-height: 36px;
    padding: 0 12px;
    color: var(--_on-accent);
    background: var(--_accent);
    font-weight: 600;
    outline: 1px solid transparent;
  }
  [type='range'] {
    width: 0;
    height: 40px;
  }
  [part='notice'] {
    inset: auto 0 0;
    min-height: 100%;
    padding: 4px 4px 4px 12px;
  }
  .strip:has([part='notice']) > :not([part='notice']) {
    visibility: hidden;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  ${schemeStyles}
  ${remarkStyles}
  ${statsStyles}
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @media (prefers-reduced-motion) {
    :not(i) {
      animation: none !important;
      transition: none !important;
    }
  }
`;
