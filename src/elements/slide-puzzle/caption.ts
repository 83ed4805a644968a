import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';

/** The `caption` attribute's text, or an author's `<figcaption>`. */
export type Caption = string | Element;

/** A slot reaches only direct children, so what lies in a `<figure>` is shown as a copy. */
const copyOf = (element: Element): unknown =>
  guard([element.innerHTML], () => [...element.cloneNode(true).childNodes]);

export function captionView(caption: Caption | undefined): TemplateResult | typeof nothing {
  if (!caption) return nothing;
  const content = typeof caption === 'string' ? caption : copyOf(caption);
  return html`<div part="caption" dir="auto">${content}</div>`;
}
