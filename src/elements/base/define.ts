type ElementClass = CustomElementConstructor & { observedAttributes: string[] };

/** Puts the real element into each `<div data-parlor>`, for editors that delete unknown tags. */
function fillPlaceholders(tag: string, attributes: string[]): void {
  for (const holder of document.querySelectorAll<HTMLElement>(`[data-parlor*="${tag}" i]`)) {
    if (holder.querySelector(tag)) continue;
    const element = document.createElement(tag);
    // Only documented names pass: data-onclick must not become onclick.
    for (const name of [...attributes, 'id', 'lang', 'autofocus']) {
      const value = holder.getAttribute(`data-${name}`);
      if (value !== null) element.setAttribute(name, value);
    }
    holder.prepend(element);
  }
}

/** Registers a game, unless there is no page or another copy of the script came first. */
export function define(tag: string, Class: ElementClass): void {
  if (!globalThis.document || customElements.get(tag)) return;
  customElements.define(tag, Class);
  const fill = (): void => fillPlaceholders(tag, Class.observedAttributes);
  new MutationObserver(fill).observe(document, { childList: true, subtree: true });
  fill();
}
