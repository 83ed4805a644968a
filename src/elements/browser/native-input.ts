const CONTROLS = 'button, summary, label, input, select, textarea, a, [part~=menu]';
export const DIALOGS = 'dialog, [role=dialog]';

/** The keys that each kind of control uses. The first that matches counts. */
const KEYS_BY_CONTROL = [
  { selector: 'button, summary, a, [type=checkbox]', keys: /^( |Enter)$/ },
  { selector: '[type=radio]', keys: /^( |Enter|Arrow.+)$/ },
  { selector: '[type=range]', keys: /^(Arrow.+|Page.+|Home|End)$/ },
  { selector: 'input, select, textarea', keys: /^(.|Arrow.+|Page.+|Home|End|Enter|Backspace)$/u },
];
const SCROLLING_KEYS = /^( |ArrowUp|ArrowDown|Page.+|Home|End)$/;

/** Whether an element has more content than it shows, and lets the reader scroll to it. */
export const scrolls = (element: Element): boolean =>
  /auto|scroll/.test(getComputedStyle(element).overflowY) &&
  element.scrollHeight > element.clientHeight;

/** Whether the browser does something with this key for the element that has the focus. */
export function usesKey(element: Element, { key }: KeyboardEvent): boolean {
  const control = KEYS_BY_CONTROL.find(({ selector }) => element.matches(selector));
  return control ? control.keys.test(key) : SCROLLING_KEYS.test(key) && scrolls(element);
}

/** A control takes a press, and so does whatever has told the browser not to scroll from it. */
export const takesPress = (element: Element): boolean =>
  element.matches(`${CONTROLS}, ${DIALOGS}`) || getComputedStyle(element).touchAction === 'none';

/** The elements of a shadow root that an event came through. None, if it began in slotted content. */
export function pathWithin(root: ShadowRoot, event: Event): Element[] {
  // The root need not hold the target any more: a menu is gone as soon as Escape has closed it.
  if (root.host.contains(event.target as Node)) return [];
  const path = event.composedPath();
  return path.slice(0, path.indexOf(root)) as Element[];
}
