// The one observer of the page, shared by every game and by every copy of these scripts.

/** Scripts of all releases share this. A change of its shape needs a new key. */
interface PageWatch {
  observer: MutationObserver;
  /** Called for each `<div data-parlor>` that is added or changed. */
  holderListeners: Set<(holder: HTMLElement) => void>;
  /** Called when any `lang` changes, or a language pack loads. */
  languageListeners: Set<() => void>;
}

const KEY = Symbol.for('parlor.pageWatch');
export const HOLDER = '[data-parlor]';

/** Searches only the added nodes and their parent, never the whole page. */
function collectHolders({ type, target, addedNodes }: MutationRecord, holders: Set<Element>): void {
  if (target instanceof Element) {
    const around = type === 'attributes' ? target : target.closest(HOLDER);
    if (around) holders.add(around);
  }
  for (let index = 0; index < addedNodes.length; index++) {
    const node = addedNodes[index];
    if (!(node instanceof Element)) continue;
    if (node.matches(HOLDER)) holders.add(node);
    if (!node.querySelector(HOLDER)) continue;
    for (const holder of node.querySelectorAll(HOLDER)) holders.add(holder);
  }
}

function report(records: MutationRecord[], watch: PageWatch): void {
  const holders = new Set<HTMLElement>();
  let hasLanguageChanged = false;
  for (const record of records) {
    if (record.attributeName === 'lang') hasLanguageChanged = true;
    else collectHolders(record, holders);
  }
  for (const holder of holders) watch.holderListeners.forEach((listener) => listener(holder));
  if (hasLanguageChanged) watch.languageListeners.forEach((listener) => listener());
}

function startWatch(): PageWatch {
  const watch: PageWatch = {
    observer: new MutationObserver((records) => report(records, watch)),
    holderListeners: new Set(),
    languageListeners: new Set(),
  };
  const attributeFilter = ['lang', 'data-parlor'];
  watch.observer.observe(document, { childList: true, subtree: true, attributeFilter });
  return watch;
}

export function pageWatch(): PageWatch {
  const page = document as Document & { [KEY]?: PageWatch };
  page[KEY] ??= startWatch();
  return page[KEY];
}
