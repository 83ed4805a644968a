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

/** Whether the element handles presses: it is a control, or has `touch-action: none`. */
export const takesPress = (element: Element): boolean =>
  element.matches(`${CONTROLS}, ${DIALOGS}`) || getComputedStyle(element).touchAction === 'none';

/** The event's path inside a shadow root. It is empty if the event began in slotted content. */
export function pathWithin(root: ShadowRoot, event: Event): Element[] {
  // The target may have left the root: Escape removes the menu that it closes.
  if (root.host.contains(event.target as Node)) return [];
  const path = event.composedPath();
  return path.slice(0, path.indexOf(root)) as Element[];
}
