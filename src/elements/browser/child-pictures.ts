// Finds an author's pictures in the markup that editors, lightboxes and lazy loaders leave.

const WRAPPERS = new Set(['a', 'center', 'div', 'figure', 'li', 'p', 'picture', 'span', 'ul']);
const UNSEEN = new Set(['br', 'link', 'meta', 'noscript', 'script', 'source', 'style', 'template']);
/** What a lightbox puts beside a picture. */
const ORNAMENTS = new Set(['button', 'i', 'svg']);
const CAPTION = 'figcaption,.wp-caption-text';
/** Where lazy loaders keep `src` and `srcset` until they want them. */
const LAZY_NAMES = {
  src: ['data-src', 'data-lazy-src', 'data-original', 'data-lazy'],
  srcset: ['data-srcset', 'data-lazy-srcset'],
};

/** The pictures and other content found in some nodes. */
export interface Findings {
  images: HTMLImageElement[];
  captions: Element[];
  /** Anything else that a reader would see. */
  hasOther: boolean;
}

function search(node: Node, found: Findings): void {
  if (node instanceof Text) found.hasOther ||= node.data.trim() !== '';
  if (!(node instanceof Element) || UNSEEN.has(node.localName)) return;
  if (node instanceof HTMLImageElement) found.images.push(node);
  else if (node.matches(CAPTION)) found.captions.push(node);
  else if (!WRAPPERS.has(node.localName)) found.hasOther ||= !ORNAMENTS.has(node.localName);
  else for (let child = node.firstChild; child; child = child.nextSibling) search(child, found);
}

/** Editors add line breaks and empty paragraphs, which are no content. */
const mayBeEmpty = (node: Node): boolean =>
  !(node instanceof Element) || node.localName === 'p' || UNSEEN.has(node.localName);

/** The parser may pause between a wrapper's start tag and its picture. */
const isBeingParsed = (node: Node): boolean =>
  document.readyState === 'loading' &&
  !node.nextSibling &&
  WRAPPERS.has((node as Element).localName);

export function findPictures(nodes: Node[]): Findings {
  const found: Findings = { images: [], captions: [], hasOther: false };
  const count = (): number => found.images.length + found.captions.length;
  for (const node of nodes) {
    const before = count();
    search(node, found);
    if (count() === before && !mayBeEmpty(node) && !isBeingParsed(node)) found.hasOther = true;
  }
  // Lazy loaders put a blurred placeholder beside the picture, with `aria-hidden`.
  const named = found.images.filter((image) => image.getAttribute('aria-hidden') !== 'true');
  return named.length ? { ...found, images: named } : found;
}

function lazyValue(element: Element, name: 'src' | 'srcset'): string | undefined {
  return LAZY_NAMES[name].map((lazy) => element.getAttribute(lazy)?.trim()).find(Boolean);
}

/** The `src` or `srcset` that the element will have once a lazy loader has set it. */
export function eventualValue(element: Element, name: 'src' | 'srcset'): string {
  const isStandIn = name === 'srcset' && lazyValue(element, 'src');
  const present = isStandIn ? '' : element.getAttribute(name)?.trim();
  return lazyValue(element, name) ?? present ?? '';
}

/** The `<source>` elements that go with an image. */
export function sourcesOf(image: HTMLImageElement): HTMLSourceElement[] {
  return [...(image.closest('picture')?.querySelectorAll('source') ?? [])];
}

/** Whether a lazy loader has yet to give the image its real address. */
export function awaitsLazyLoader(image: HTMLImageElement): boolean {
  return [image, ...sourcesOf(image)].some((element) =>
    (['src', 'srcset'] as const).some((name) => {
      const lazy = lazyValue(element, name);
      return lazy && lazy !== element.getAttribute(name)?.trim();
    }),
  );
}

/** A picture's address as its author wrote it: the same on every screen, loaded or not. */
export function addressOf(image: HTMLImageElement): string {
  const src = eventualValue(image, 'src');
  if (src && !src.startsWith('data:')) return src;
  const sets = [image, ...sourcesOf(image)].map((element) => eventualValue(element, 'srcset'));
  return sets.find(Boolean)?.split(/,?\s/)[0] ?? src;
}

/** The attributes to watch, because they say which picture a child shows. */
export const PICTURE_ATTRIBUTES = ['src', 'srcset', 'alt', ...Object.values(LAZY_NAMES).flat()];
