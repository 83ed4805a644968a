export function emit(element: Element, type: string, detail: object): void {
  const bubbles = type !== 'error';
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles, composed: bubbles }));
}
