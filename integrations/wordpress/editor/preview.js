import { refusalIn } from '../../refusal.js';
import { h, scriptUrl, useEffect, useRef, useRefEffect } from './wordpress.js';

/** A draft must not store games, take the keyboard from its writer, or repeat an id. */
const ONLY_WHEN_PUBLISHED = ['persist', 'autofocus', 'id'];

// A script tag would be no proof: the editor rebuilds the head of its iframe.
const pagesWithScript = new WeakSet();

/** The canvas may be an iframe, and an element needs the script in its own window. */
function loadScriptInto(page) {
  if (pagesWithScript.has(page)) return;
  pagesWithScript.add(page);
  page.head.append(Object.assign(page.createElement('script'), { src: scriptUrl }));
}

function setAttributes(element, values) {
  for (const name of element.getAttributeNames()) {
    if (name !== 'style' && !(name in values)) element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(values)) {
    if (!ONLY_WHEN_PUBLISHED.includes(name)) element.setAttribute(name, value);
  }
}

/** The real game. It is made by hand, because React's versions treat custom elements differently. */
export function Preview({ tag, values, isPlayable, onRefusal }) {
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
    loadScriptInto(node.ownerDocument);
    return () => element.remove();
  }, []);

  useEffect(() => {
    setAttributes(game.current, values);
    // The first click selects the block, and Tab passes over it until then.
    game.current.parentElement.inert = !isPlayable;
  });

  return h('div', { ref: holder });
}
