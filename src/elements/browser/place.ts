/** The elements of its kind in its document or shadow root, itself included. */
export function peersOf(element: Element): ArrayLike<Element> & Iterable<Element> {
  const root = element.getRootNode() as ParentNode;
  // The browser keeps a document's live list between calls, where a query would search again.
  return root instanceof Document
    ? root.getElementsByTagName(element.localName)
    : root.querySelectorAll(element.localName);
}

/** Where each element was when its peers were last counted. */
const indices = new WeakMap<Element, number>();

function indexAmongPeers(element: Element): number {
  const peers = peersOf(element);
  if (peers[indices.get(element) ?? -1] !== element) {
    indices.delete(element);
    [...peers].forEach((peer, index) => indices.set(peer, index));
  }
  return indices.get(element) ?? -1;
}

/** Names an element within its page: by its id, or else by its place among its kind. */
export function placeOf(element: Element): string {
  const { host } = element.getRootNode() as ShadowRoot;
  const outer = host instanceof Element ? `${placeOf(host)}.` : '';
  return `${outer}${element.localName}.${element.id || indexAmongPeers(element)}`;
}
