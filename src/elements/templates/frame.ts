import { nothing, type TemplateResult } from 'lit';
import { html } from './html.js';

/** The pieces of a game, each already rendered. */
export interface Frame {
  /** The game's accessible name. */
  label: string;
  language: string;
  classes: string[];
  /** Whether the game fills the screen. */
  isFull: boolean;
  /** The author's, or an empty text. */
  heading: string;
  toolbar: unknown;
  stage: unknown;
  /** Below the board, or beside it: the prompt or the replay bar, and what goes with it. */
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

const heading = (text: string): unknown =>
  text ? html`<b part="heading"><bdi>${text}</bdi></b>` : nothing;

export const frame = (pieces: Frame): TemplateResult =>
  html`<div class="shell" ?data-full=${pieces.isFull}>
      <div
        part="frame"
        class=${pieces.classes.join(' ')}
        role="group"
        aria-label=${pieces.label}
        lang=${pieces.language}
        dir="auto"
        tabindex="-1"
      >
        <div class="play">
          ${heading(pieces.heading)}${pieces.toolbar}${pieces.stage}${pieces.strip}
        </div>
        <div class="footer">${pieces.footer}</div>
        <p class="unseen" role="status">${pieces.spoken}</p>
        <p class="unseen"><i class="text-probe"></i>${pieces.swatches.map(swatch)}</p>
      </div>
    </div>
    <div class="strut"></div>
    <slot ?hidden=${!pieces.showsChildren}></slot>`;
