import { css, type CSSResult } from 'lit';

/** Cached, so that elements still share one style sheet. */
const shielded = new WeakMap<CSSResult, CSSResult>();

/**
 * Hides a sheet from tools such as Dark Reader, which would turn a white piece dark. They skip
 * rules that mention `print`, and this query matches all media. A game has its own dark scheme.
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
