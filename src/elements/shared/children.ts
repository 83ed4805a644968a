/** What an author has put between an element's tags. */
export interface Children {
  /** An `<img>` that is the only unslotted content. */
  image?: HTMLImageElement;
  winSlot?: Element;
  /** Other content: most often the rest of an article, after a tag that was not closed. */
  hasStrays: boolean;
}

export function childrenOf(element: Element): Children {
  const nodes = [...element.childNodes] as Element[];
  // Editors add line breaks and empty paragraphs.
  const unslotted = nodes.filter((node) =>
    node instanceof Text ? node.data.trim() : node.slot === '' && !node.matches('br,p:empty'),
  );
  const [first] = unslotted;
  const image = unslotted.length === 1 && first instanceof HTMLImageElement ? first : undefined;
  return {
    image,
    winSlot: nodes.find((node) => node.slot === 'win'),
    hasStrays: !!first && !image,
  };
}
