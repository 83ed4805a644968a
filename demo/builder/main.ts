import { html, render } from 'lit/html.js';
import catalog from 'virtual:catalog';
import { choice } from '../shared/choice.js';
import { eventLog } from '../shared/event-log.js';
import { find } from '../shared/find.js';
import { options } from './options.js';
import { output } from './output.js';
import { Preview } from './preview.js';
import { initialState, showsOwnPicture, tagInAddress, TAGS, type Update } from './state.js';

const state = initialState();
const preview = new Preview(() => update());
const log = eventLog(preview.holder);

const gameChoice = () =>
  choice({
    name: 'game',
    label: 'Game',
    look: 'tiles',
    options: TAGS.map((tag) => ({
      value: tag,
      label: html`<img src="art/${tag}.svg" alt="" />${catalog.games[tag].title}`,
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
  const draft = state.drafts[state.tag];
  preview.show(state.tag, {
    ...draft.values,
    ...(showsOwnPicture(draft) && { image: draft.picture!.url }),
  });
  render(
    html`<div class="wrap workbench">
        <section class="game">
          <h2 class="step">Choose a game</h2>
          ${gameChoice()}
        </section>
        <section class="felt preview" aria-label="Preview">
          <div class="card ${state.isDark ? 'dark' : 'light'}">
            <header><span>Live preview</span>${schemeChoice()}</header>
            ${preview.holder}
          </div>
          ${log}
        </section>
        <section class="options">
          <h2 class="step">Set it up</h2>
          ${options(state, preview, update)}
        </section>
      </div>
      <div class="wrap output">${output(state, preview, update)}</div>`,
    find('#builder'),
  );
};

addEventListener('hashchange', () => update({ tag: tagInAddress() }));
update();
