import { useRefEffect } from '@wordpress/compose';
import { useEffect, useRef } from '@wordpress/element';
import { type Refusal, refusalIn } from '../../refusal.js';
import { language, scriptUrl } from './plugin-data.js';
import { loadLanguage, loadScript } from './scripts.js';
import type { SeriesPicture, Values } from './types.js';

/** A draft must not store games, take the keyboard from its writer, repeat an id or count as a play. */
const ONLY_WHEN_PUBLISHED = ['persist', 'autofocus', 'id', 'track'];

function setAttributes(element: HTMLElement, values: Values): void {
  for (const name of element.getAttributeNames()) {
    if (name !== 'style' && values[name] === undefined) element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(values)) {
    if (value !== undefined && !ONLY_WHEN_PUBLISHED.includes(name))
      element.setAttribute(name, value);
  }
}

function figureOf(page: Document, { url, alt, caption, date }: SeriesPicture): HTMLElement {
  const create = (tag: string, properties: object) =>
    Object.assign(page.createElement(tag), properties);
  const figure = create('figure', { hidden: true });
  figure.append(create('img', { loading: 'lazy', src: url, alt }));
  if (date) figure.dataset.date = date;
  if (caption) figure.append(create('figcaption', { textContent: caption }));
  return figure;
}

interface PreviewProps {
  tag: string;
  values: Values;
  pictures: SeriesPicture[];
  isPlayable: boolean;
  onRefusal(refusal: Refusal): void;
}

/** The real game. It is made by hand, because React's versions treat custom elements differently. */
export function Preview({ tag, values: chosen, pictures, isPlayable, onRefusal }: PreviewProps) {
  // The editor may be in another language than the site.
  const lang = chosen.lang ?? language;
  // With `image` set, the game would ignore the series.
  const values = { ...chosen, lang, image: pictures.length ? undefined : chosen.image };
  const game = useRef<HTMLElement>(null);
  const container = useRefEffect<HTMLDivElement>((node) => {
    const element = node.ownerDocument.createElement(tag);
    game.current = element;
    element.style.marginInline = 'auto';
    element.addEventListener('error', ({ error }) => {
      const refusal = refusalIn(error);
      if (refusal) onRefusal(refusal);
    });
    setAttributes(element, values);
    node.append(element);
    loadScript(node.ownerDocument, scriptUrl);
    return () => element.remove();
  }, []);

  useEffect(() => {
    const element = game.current!;
    setAttributes(element, values);
    loadLanguage(element.ownerDocument, lang);
    // The first click selects the block, and Tab passes over it until then.
    element.parentElement!.inert = !isPlayable;
  });

  useEffect(() => {
    const element = game.current!;
    element.replaceChildren(...pictures.map((picture) => figureOf(element.ownerDocument, picture)));
  }, [JSON.stringify(pictures)]);

  return <div ref={container} />;
}
