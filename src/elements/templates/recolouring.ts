import { css, type CSSResult } from 'lit';

/** Games that share a sheet go on sharing it. */
const shielded = new WeakMap<CSSResult, CSSResult>();

/**
 * Hides a sheet from tools that recolour pages, which would turn a white piece dark. They skip rules
 * that look meant for paper, and this query matches everywhere. A game still goes dark with its
 * page, by its own colours, as it follows the colour of the text.
 */
export function shieldFromRecolouring(sheet: CSSResult): CSSResult {
  if (!shielded.has(sheet)) {
    shielded.set(
      sheet,
      css`
        @media print, not print {
          ${sheet}
        }
      `,
    );
  }
  return shielded.get(sheet)!;
}
