import { html, render } from 'lit/html.js';
import catalog from 'virtual:catalog';
import { TAGS } from '../../games.js';
import { takesPictureSeries } from '../../integrations/series-days.js';
import { VARIANT_SETTINGS, VARIANTS } from '../../src/core/snake/variants.js';
import { choice } from '../shared/choice.js';
import { eventLog, PLAY_EVENTS } from '../shared/event-log.js';
import { find } from '../shared/find.js';
import { receiveLesson } from './hand-over.js';
import { loadLanguage } from './languages.js';
import { leadingOptions, otherOptions } from './options.js';
import { output, outputContent } from './output.js';
import { Preview } from './preview.js';
import {
  addPictures,
  filesOf,
  initialState,
  setValue,
  STORAGE_KEY,
  storeState,
  tagInAddress,
  type Update,
  withAddresses,
} from './state.js';
import { addUpload, forgetUploads, previewUrl, restoreUploads } from './uploads.js';

receiveLesson();
const state = initialState();
await restoreUploads()
  .then(() => forgetUploads(Object.values(state.drafts).flatMap(filesOf)))
  .catch(console.warn);

/** Copies a change made in the preview into the snippet. Returns whether an attribute can hold it. */
function adopt(name: string, value: () => string): boolean {
  if (!catalog.games[state.tag].attributes.some((one) => one.name === name)) return false;
  setValue(state.drafts[state.tag], name, value() || undefined);
  update();
  return true;
}

/** The snake's variant is no attribute, but stands for several. Their defaults are left out. */
function adoptVariant(name: string): void {
  const variant = Object.entries(VARIANTS).find(([word]) => word === name)?.[1];
  if (!variant) return;
  for (const setting of VARIANT_SETTINGS) {
    const isDefault = variant[setting] === VARIANTS.classic[setting];
    setValue(state.drafts[state.tag], setting, isDefault ? undefined : `${variant[setting]}`);
  }
  update();
}

function adoptFile(file: File): boolean {
  if (!file.type.startsWith('image/')) return adopt('src', () => addUpload(file));
  const draft = state.drafts[state.tag];
  if (!draft.values.series || !takesPictureSeries(catalog.games[state.tag])) {
    return adopt('food-image', () => addUpload(file)) || adopt('image', () => addUpload(file));
  }
  addPictures(draft, [addUpload(file)]);
  update();
  return true;
}

const preview = new Preview({
  onChange: () => draw(),
  onPick: (name, value) => (name === 'variant' ? adoptVariant(value) : adopt(name, () => value)),
  onFile: adoptFile,
});
let isStored = true;
// Errors are told beside their fields, and only for as long as they hold.
const log = eventLog(preview.holder, PLAY_EVENTS);

const gameChoice = () =>
  choice({
    name: 'tag',
    label: 'Game',
    look: 'tiles',
    options: TAGS.map((tag) => ({
      value: tag,
      label: html`<img src=${catalog.games[tag].art} alt="" />${catalog.games[tag].title}`,
    })),
    value: state.tag,
    pick(tag) {
      history.replaceState(null, '', `#${tag}`);
      update({ tag });
    },
  });

const schemeChoice = () =>
  choice({
    name: 'scheme',
    label: 'The look of your page',
    look: 'segments',
    options: [
      { value: 'light', label: 'Light page' },
      { value: 'dark', label: 'Dark page' },
    ],
    value: state.isDark ? 'dark' : 'light',
    pick: (scheme) => update({ isDark: scheme === 'dark' }),
  });

const update: Update = (change) => {
  Object.assign(state, change);
  isStored = storeState(state);
  draw();
};

function draw(): void {
  const content = outputContent(state);
  loadLanguage(content.values.lang);
  preview.show(state.tag, withAddresses(content, previewUrl));
  render(
    html`<div class="wrap workbench">
        <section class="game">
          <h2 class="step">Choose a game</h2>
          ${gameChoice()}
        </section>
        <section>
          <h2 class="step">Set it up</h2>
          <p class="complaint" ?hidden=${isStored}>
            This browser cannot keep your work. Take your game before you leave.
          </p>
          ${leadingOptions(state, preview, update)}
        </section>
        <section class="felt preview" aria-label="Preview">
          <div class="card ${state.isDark ? 'dark' : 'light'}">
            <header><span>Live preview</span>${schemeChoice()}</header>
            ${preview.holder}
            <p class="help" ?hidden=${!('persist' in content.values)}>
              The preview starts afresh. Your page will remember the game.
            </p>
          </div>
          ${log}
        </section>
        <section aria-label="More settings">${otherOptions(state, preview, update)}</section>
      </div>
      <div class="wrap output">${output(state, preview, update)}</div>`,
    find('#builder'),
  );
}

async function takeStoredWork(): Promise<void> {
  state.drafts = initialState().drafts;
  await restoreUploads().catch(console.warn);
  draw();
}

addEventListener('hashchange', () => update({ tag: tagInAddress() ?? state.tag }));
// Follow other tabs' changes, so that this tab does not overwrite them with older drafts.
addEventListener('storage', ({ key }) => key === STORAGE_KEY && takeStoredWork());
// A page restored from the back-forward cache has missed those storage events.
addEventListener('pageshow', ({ persisted }) => persisted && isStored && takeStoredWork());
draw();
