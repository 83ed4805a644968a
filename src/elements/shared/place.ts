/** Names an element within its page: by its id, or else by its place among its kind. */
export function placeOf(element: Element): string {
  const root = element.getRootNode() as ShadowRoot;
  const outer = root.host instanceof Element ? `${placeOf(root.host)}.` : '';
  const { id, localName } = element;
  return `${outer}${localName}.${id || [...root.querySelectorAll(localName)].indexOf(element)}`;
}
