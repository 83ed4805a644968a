import { keyed } from 'lit/directives/keyed.js';
import { html, nothing, render } from 'lit/html.js';
import { choice } from '../shared/choice.js';
import { codeBlock } from '../shared/code.js';
import { find } from '../shared/find.js';
import { prose } from '../shared/prose.js';
import { type Example, EXAMPLES } from './catalog.js';
import { sourcesOf } from './sources.js';

/** Keeps a frame as tall as its page, so that there is one scroll bar. */
function fitFrame({ target }: Event): void {
  const frame = target as HTMLIFrameElement;
  const page = frame.contentDocument?.documentElement;
  if (!page) {
    // Opened from disk, a page may not look into its frames.
    frame.style.minHeight = '90svh';
    return;
  }
  const observer = new ResizeObserver(() => {
    // Games fit the window rather than the frame. Below 480px their bars would leave little board.
    page.style.setProperty('--parlor-max-height', `${Math.max(innerHeight, 480)}px`);
    frame.style.height = `${page.offsetHeight + 1}px`;
  });
  observer.observe(page);
}

const link = ({ id, title, art }: Example, isCurrent: boolean) =>
  html`<a href="#${id}" aria-current=${isCurrent || nothing}><img src=${art} alt="" />${title}</a>`;

function show(file = 'index.html'): void {
  const example = EXAMPLES.find(({ id }) => location.hash === `#${id}`) ?? EXAMPLES[0];
  const { id, title, notes } = example;
  const url = `examples/${id}/index.html`;
  const sources = sourcesOf(id);
  const tabs = choice({
    name: 'file',
    label: 'Source file',
    look: 'tabs',
    options: Object.keys(sources).map((name) => ({ value: name, label: name })),
    value: file,
    pick: show,
  });
  document.title = `${title}: a Parlor example`;
  render(
    html`<nav class="wrap shelf" aria-label="Examples">
        ${EXAMPLES.map((one) => link(one, one === example))}
      </nav>
      <div class="felt">
        <div class="wrap">
          <div class="window">
            <p><span>${title}</span><a href=${url}>Open by itself</a></p>
            ${
              // A new frame, because a new `src` would add a step to the history.
              keyed(id, html`<iframe title=${title} src=${url} @load=${fitFrame}></iframe>`)
            }
          </div>
        </div>
      </div>
      <section class="wrap band recipe">
        <div>
          <h2>How it is made</h2>
          <a class="button primary" href="examples/${id}.zip" download>Download the folder</a>
          ${notes.map((note) => html`<p>${prose(note)}</p>`)}
        </div>
        ${codeBlock(sources[file], tabs)}
      </section>`,
    find('#gallery'),
  );
}

addEventListener('hashchange', () => show());
show();
