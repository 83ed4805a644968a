import { html, render } from 'lit/html.js';
import { sendToBuilder } from '../builder/hand-over.js';
import { shapeOf } from '../builder/shape.js';
import { choice } from '../shared/choice.js';
import { codeBlock } from '../shared/code.js';
import { find } from '../shared/find.js';
import { prose } from '../shared/prose.js';
import { GameRange } from './game-range.js';
import { FILE_NAME, LONGEST_INLINE, snippetOf, USES } from './snippet.js';

const WORK_KEY = 'parlor-site:editor';
const USE_KEY = 'parlor-site:editor-use';
const RANGE_KEY = 'parlor-site:editor-range';
/** Writing out a large file takes a while, so it waits for a pause in the work. */
const PAUSE_MILLISECONDS = 300;

const editor = find('gomoku-editor') as HTMLElement & {
  value: string;
  load(text: string): void;
  text(): Promise<string>;
};
let useName = Object.keys(USES).find((name) => name === stored(USE_KEY)) ?? 'lesson';
const games = new GameRange(stored(RANGE_KEY));
/** What the preview has found wrong, such as a problem that has no answer. */
const faults = new Set<string>();
let waiting: ReturnType<typeof setTimeout> | undefined;

function stored(key: string): string {
  try {
    return localStorage.getItem(key) ?? '';
  } catch {
    return '';
  }
}

function store(key: string, value: string): boolean {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

function showPreview(): void {
  games.update(editor.value);
  const { sgf } = games;
  faults.clear();
  const board = document.createElement('gomoku-board');
  const source = sgf.length > LONGEST_INLINE ? { src: addressOf(sgf) } : { position: sgf };
  for (const [name, value] of Object.entries({ ...USES[useName].attributes, ...source })) {
    // The preview always starts afresh.
    if (name !== 'persist') board.setAttribute(name, value);
  }
  board.addEventListener('error', ({ error }) => {
    faults.add(error.message);
    showSnippet();
  });
  find('#preview').replaceChildren(board);
  showSnippet();
}

let address = '';

function addressOf(text: string): string {
  URL.revokeObjectURL(address);
  address = URL.createObjectURL(new Blob([text]));
  return address;
}

function pickUse(name: string): void {
  useName = name;
  store(USE_KEY, name);
  showPreview();
}

function keepRange(): void {
  store(RANGE_KEY, games.toString());
  showPreview();
}

function openBuilder(): void {
  const { preset, attributes } = USES[useName];
  keepWork();
  if (!sendToBuilder(preset, attributes, games.sgf)) {
    alert('This browser cannot keep your work. Save it as a file, and choose that in the builder.');
  }
}

function showSnippet(): void {
  const { sgf } = games;
  const use = USES[useName];
  const options = Object.entries(USES).map(([value, { title }]) => ({ value, label: title }));
  const tabs = choice({
    name: 'use',
    label: 'Use it as',
    look: 'tabs',
    options,
    value: useName,
    pick: pickUse,
  });
  render(
    html`<h2>Put it on your page</h2>
      ${games.picker(keepRange)}
      ${codeBlock(snippetOf(sgf, use, shapeOf(find('#preview > *'))), tabs)}
      ${[...faults].map((fault) => html`<p class="lost" role="alert">The preview says: ${fault}</p>`)}
      <p>${prose(use.advice)}</p>
      <p>
        Put <a href="gomoku-board.js" download>gomoku-board.js</a> beside your page.
        ${sgf.length > LONGEST_INLINE ? html`This lesson is long, so put <a href=${address} download=${FILE_NAME}>${FILE_NAME}</a> there too.` : ''}
      </p>
      <p>
        The builder adds a look, a prize and a language, and writes it as one block to paste, one
        file or a SCORM package, or for WordPress, Hugo or an iframe.
      </p>
      <p><button class="button" @click=${openBuilder}>Go on in the builder</button></p>`,
    find('#snippet'),
  );
}

function keepWork(): void {
  if (!waiting) return;
  clearTimeout(waiting);
  waiting = undefined;
  const isKept = store(WORK_KEY, editor.value);
  const note = find('#kept');
  note.classList.toggle('lost', !isKept);
  note.textContent = isKept
    ? 'Your work is kept in this browser.'
    : 'This browser cannot keep your work. Save it as a file before you leave.';
  showPreview();
}

editor.addEventListener('change', () => {
  clearTimeout(waiting);
  // After `text()`, the editor has its value ready.
  waiting = setTimeout(() => void editor.text().then(keepWork), PAUSE_MILLISECONDS);
});
addEventListener('pagehide', keepWork);
document.addEventListener('visibilitychange', keepWork);

// Follow other tabs' changes, so that this tab does not overwrite them with older work. Undo
// takes them back.
addEventListener('storage', ({ key, newValue }) => {
  if (key !== WORK_KEY || !newValue) return;
  editor.load(newValue);
  showPreview();
});

await customElements.whenDefined('gomoku-editor');
editor.value = stored(WORK_KEY);
showPreview();
// A long lesson arrives late, and brings its size and comments.
new ResizeObserver(() => requestAnimationFrame(showSnippet)).observe(find('#preview'));
