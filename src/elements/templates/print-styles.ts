import { css } from 'lit';

/** On paper a game is its board and its words, in one piece. */
export const printStyles = css`
  @media print {
    [part='frame'],
    .stage {
      break-inside: avoid;
    }
    .stage,
    .stone {
      -webkit-print-color-adjust: exact;
      print-color-adjust: exact;
    }
    .stage {
      box-shadow: none !important;
    }
    :is(button, details, input, select, dialog, .screen-only),
    :is([part='replay'], [part='pad'], [part='cover'], [part='notice']) {
      display: none !important;
    }
    .strip,
    [part='toolbar'],
    [part='comment'] {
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
