import { html, render } from 'lit/html.js';

export const PLAY_EVENTS = ['gamestart', 'gamemove', 'win', 'gameover'];
const MOST_ENTRIES = 50;

interface Entry {
  type: string;
  tag: string;
  detail: object;
}

const describe = (detail: object): string =>
  Object.entries(detail)
    .filter(([name]) => name !== 'game')
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
    .join(', ');

const row = ({ type, tag, detail }: Entry) =>
  html`<p class=${type}><b>${type}</b> <span>${tag}</span> <span>${describe(detail)}</span></p>`;

/** A live list of the events of the games inside `scope`, newest first. */
export function eventLog(scope: HTMLElement, types = [...PLAY_EVENTS, 'error']): HTMLElement {
  const log = Object.assign(document.createElement('div'), {
    className: 'log',
    role: 'log',
    ariaLabel: 'Events',
    // The games make their own screen reader announcements.
    ariaLive: 'off',
    tabIndex: 0,
  });
  let entries: Entry[] = [];
  const record = (event: Event): void => {
    if (!(event instanceof CustomEvent)) return;
    const { type, detail } = event;
    const tag = (event.target as Element).localName;
    // Consecutive moves share one line, or the snake's steps would fill the log.
    if (type === entries[0]?.type && tag === entries[0].tag && 'direction' in detail)
      entries.shift();
    entries = [{ type, tag, detail }, ...entries].slice(0, MOST_ENTRIES);
    render(entries.map(row), log);
  };
  // Capturing, because `error` does not bubble.
  for (const type of types) scope.addEventListener(type, record, { capture: true });
  render(html`<p class="waiting">Make a move to see its events here.</p>`, log);
  return log;
}
