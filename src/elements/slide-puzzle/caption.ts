import { nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { html } from '../templates/html.js';

/** The `caption` attribute's text, or an author's `<figcaption>`. */
export type Caption = string | Element;

/** The caption that shares a wrapper, such as a `<figure>`, with this image. */
export function captionBeside(
  image: Element,
  captions: readonly Element[],
  host: Element,
): Element | undefined {
  return captions.find(
    ({ parentElement }) => !parentElement!.contains(host) && parentElement!.contains(image),
  );
}

/** Only direct children can be slotted, so a caption inside a `<figure>` is copied. */
const copyOf = (element: Element): unknown =>
  guard([element.innerHTML], () => [...element.cloneNode(true).childNodes]);

export function captionView(caption: Caption | undefined): TemplateResult | typeof nothing {
  if (!caption) return nothing;
  const content = typeof caption === 'string' ? caption : copyOf(caption);
  return html`<div part="caption" dir="auto">${content}</div>`;
}
