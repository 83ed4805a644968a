import { html, type TemplateResult } from 'lit';

/** The pieces of a game, each already rendered. */
export interface Frame {
  /** The game's accessible name. */
  label: string;
  language: string;
  classes: string[];
  toolbar: unknown;
  stage: unknown;
  /** Below the board: the prompt or the replay bar, and what goes beside or over it. */
  strip: unknown;
  footer: unknown;
  /** What a screen reader is told. */
  spoken: string;
  /** The colours that the painter takes from the style sheet, each by its class. */
  swatches: readonly string[];
  /** Whether the element's unslotted children are shown below the game. */
  showsChildren: boolean;
}

const swatch = (name: string): TemplateResult => html`<i class=${name} data-swatch=${name}></i>`;

export const frame = (pieces: Frame): TemplateResult =>
  html`<div
      part="frame"
      class=${pieces.classes.join(' ')}
      role="group"
      aria-label=${pieces.label}
      lang=${pieces.language}
      dir="auto"
      tabindex="-1"
    >
      ${pieces.toolbar}${pieces.stage}
      <div class="strip">${pieces.strip}</div>
      ${pieces.footer}
      <p class="unseen" role="status">${pieces.spoken}</p>
      <p class="unseen"><i class="text-probe"></i>${pieces.swatches.map(swatch)}</p>
    </div>
    <slot ?hidden=${!pieces.showsChildren}></slot>`;
