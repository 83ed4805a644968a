/** The elements of its kind in its document or shadow root, itself included. */
export const peersOf = (element: Element): Element[] => [
  ...(element.getRootNode() as ParentNode).querySelectorAll(element.localName),
];

/** Names an element within its page: by its id, or else by its place among its kind. */
export function placeOf(element: Element): string {
  const { host } = element.getRootNode() as ShadowRoot;
  const outer = host instanceof Element ? `${placeOf(host)}.` : '';
  return `${outer}${element.localName}.${element.id || peersOf(element).indexOf(element)}`;
}
