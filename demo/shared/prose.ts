import { html } from 'lit/html.js';

/** Text whose only markup is code between backticks. */
export const prose = (text: string): unknown[] =>
  text.split('`').map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece));
