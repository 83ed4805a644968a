import { refusalIn } from '../../refusal.js';
import { loadLanguage, loadScript } from './scripts.js';
import { h, language, scriptUrl, useEffect, useRef, useRefEffect } from './wordpress.js';

/** A draft must not store games, take the keyboard from its writer, repeat an id or count as a play. */
const ONLY_WHEN_PUBLISHED = ['persist', 'autofocus', 'id', 'track'];

function setAttributes(element, values) {
  for (const name of element.getAttributeNames()) {
    if (name !== 'style' && !(name in values)) element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(values)) {
    if (!ONLY_WHEN_PUBLISHED.includes(name)) element.setAttribute(name, value);
  }
}

function figureOf(page, { url, alt, caption, date }) {
  const create = (tag, properties) => Object.assign(page.createElement(tag), properties);
  const figure = create('figure', { hidden: true });
  figure.append(create('img', { loading: 'lazy', src: url, alt }));
  if (date) figure.dataset.date = date;
  if (caption) figure.append(create('figcaption', { textContent: caption }));
  return figure;
}

/** The real game. It is made by hand, because React's versions treat custom elements differently. */
export function Preview({ tag, values: given, pictures, isPlayable, onRefusal }) {
  // The editor may be in another language than the site.
  const values = { lang: language, ...given };
  // `image` would beat the series.
  if (pictures.length) delete values.image;
  const game = useRef();
  const holder = useRefEffect((node) => {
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
    setAttributes(game.current, values);
    loadLanguage(game.current.ownerDocument, values.lang);
    // The first click selects the block, and Tab passes over it until then.
    game.current.parentElement.inert = !isPlayable;
  });

  useEffect(() => {
    const page = game.current.ownerDocument;
    game.current.replaceChildren(...pictures.map((picture) => figureOf(page, picture)));
  }, [JSON.stringify(pictures)]);

  return h('div', { ref: holder });
}
