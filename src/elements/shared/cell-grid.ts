import { html, type TemplateResult } from 'lit/html.js';
import type { Game } from '../../core/game.js';
import { range } from '../../core/grid.js';
import { css } from './css.js';
import type { Kit } from './kit.js';

/**
 * The rows and cells that a screen reader finds over the canvas. They also carry the marks that
 * are best left to CSS, such as the hint. A game far from view goes without.
 */
export function cellGrid<G extends Game>(
  { screen, surface }: Kit<G>,
  describe: (index: number) => [label: string, ...marks: (string | false)[]],
): TemplateResult[] | undefined {
  const { shown, root } = screen;
  if (!surface.isNear && !root.activeElement) return;
  const cell = (index: number): TemplateResult => {
    const [label, ...marks] = describe(index);
    const classes = marks.filter(Boolean).join(' ');
    return html`<div role="gridcell" id=${`c${index}`} aria-label=${label} class=${classes}></div>`;
  };
  return range(shown.rows).map(
    (y) =>
      html`<div role="row">${range(shown.columns).map((x) => cell(y * shown.columns + x))}</div>`,
  );
}

/** The cell that assistive technology activated. Real pointers come as pointer events. */
export const activatedCell = (event: MouseEvent): number =>
  event.type === 'click' && !event.detail ? parseInt((event.target as Element).id.slice(1)) : NaN;

export const cellGridStyles = css`
  [role='grid'],
  [role='row'] {
    display: flex;
  }
  [role='grid'] {
    flex-direction: column;
  }
  [role='row'],
  [role='gridcell'] {
    flex: 1;
  }
  .hint {
    border-radius: var(--_mark-radius);
    box-shadow:
      inset 0 0 0 3px var(--_accent),
      inset 0 0 0 5px var(--_on-accent);
    animation: appear 0.25s 2;
  }
`;
