import { css } from 'lit';
import { boxStyles } from './box-styles.js';
import { calendarStyles } from './calendar.js';
import { dayLineStyles } from './day-line.js';
import { dialogStyles } from './dialog.js';
import { layoutStyles } from './layout-styles.js';
import { menuStyles } from './menu.js';
import { noticeStyles } from './notice.js';
import { prizeStyles } from './prize-panel.js';
import { promptStyles } from './prompt.js';
import { remarkStyles } from './remarks.js';
import { schemeStyles } from './scheme.js';
import { FRAME_SKINS, skinStyles } from './skins.js';
import { statsStyles } from './stats-panel.js';
import { toolbarStyles } from './toolbar.js';

/** What all games look like. Names that begin `--_` are private. */
export const frameStyles = css`
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  [part='frame'] {
    all: initial;
    color: inherit;
    visibility: inherit;
    pointer-events: inherit;
    font-family: inherit;
    /*
     * Text grows with the root font, up to double. Some pages use a huge root font as a unit of
     * layout, so the text round the game must be large too. All other sizes are in em:
     * calc(16em / 13) is 16px inside text of 13px.
     */
    font-size: clamp(13px, min(1rem, 1em) * 13 / 16, 26px);
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    -webkit-tap-highlight-color: transparent;
    --_accent: var(--parlor-accent, var(--_skin-accent));
    --_on-accent: var(--parlor-on-accent, var(--_skin-on-accent));
    --_accent-text: var(--_accent);
    --_radius: var(--parlor-radius, var(--_skin-radius));
    --_target: 36px;
    --_tint: color-mix(in srgb, currentColor 8%, transparent);
  }
  /* Browsers would break a Korean line inside a word. */
  [part='frame']:lang(ko) {
    word-break: keep-all;
  }
  @media (any-pointer: coarse) {
    [part='frame'] {
      --_target: 44px;
    }
  }
  p {
    margin: 0;
  }
  b {
    display: block;
    font-size: calc(16em / 13);
    font-weight: 600;
  }
  a {
    color: var(--_accent-text);
  }
  button,
  select {
    color: inherit;
    font: inherit;
  }
  /* iOS zooms the page in on a list whose text is smaller. */
  @media (any-pointer: coarse) {
    select {
      font-size: max(16px, 1em);
    }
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
    outline: 2px solid var(--_accent-text);
    outline-offset: 2px;
  }
  [part='button'] {
    display: grid;
    place-items: center;
    width: var(--_target);
    min-width: 24px;
    height: max(40px, var(--_target));
    padding: 0;
  }
  @media (hover) {
    :is(button, summary):hover {
      background-image: linear-gradient(var(--_tint) 0 0);
    }
  }
  :is(button, summary):active {
    background-image: linear-gradient(#8884 0 0);
  }
  [aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }
  .stage {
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
  [part='replay'] {
    /* Left to right in every language, to match its icons and the list of moves. */
    direction: ltr;
    display: flex;
    align-items: center;
  }
  [part='replay'],
  [type='range'] {
    flex: 1;
    min-width: 0;
  }
  [type='range'] {
    width: 0;
    height: max(40px, var(--_target));
  }
  .confetti {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: inherit;
    pointer-events: none;
  }
  .confetti > * {
    position: absolute;
    width: 7px;
    height: 12px;
    border-radius: 2px;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  ${schemeStyles}
  ${skinStyles(FRAME_SKINS)}
  ${boxStyles}
  ${layoutStyles}
  ${toolbarStyles}
  ${menuStyles}
  ${promptStyles}
  ${prizeStyles}
  ${noticeStyles}
  ${remarkStyles}
  ${statsStyles}
  ${dayLineStyles}
  ${dialogStyles}
  ${calendarStyles}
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
