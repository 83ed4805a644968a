import { css } from 'lit';

/** In print, a game shows only its board and text, and does not break across pages. */
export const printStyles = css`
  @media print {
    [part='frame'],
    .stage {
      break-inside: avoid;
    }
    .stage {
      -webkit-print-color-adjust: exact;
      print-color-adjust: exact;
      box-shadow: none !important;
    }
    :is(button, details, input, select, dialog, .screen-only),
    :is([part='replay'], [part='notice']) {
      display: none !important;
    }
    .strip,
    [part='toolbar'] {
      height: auto !important;
      min-height: 0 !important;
      max-height: none !important;
      overflow: visible !important;
    }
    * {
      outline: none !important;
      animation: none !important;
    }
  }
`;
