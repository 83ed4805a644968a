import { html, nothing, render } from 'lit/html.js';
import { codeBlock } from '../shared/code.js';
import { find } from '../shared/find.js';
import { addLiveGames } from './live-games.js';
import { addressOf, contentOf, FIRST_PAGE, GROUPS, PAGES, titleOf } from './pages.js';

const wanted = new URLSearchParams(location.search).get('page') ?? FIRST_PAGE;
const current = PAGES.has(wanted) ? wanted : FIRST_PAGE;

const link = (name: string) =>
  html`<a href=${addressOf(name)} aria-current=${name === current ? 'page' : nothing}
    >${titleOf(name)}</a
  >`;

const group = ({ title, names }: (typeof GROUPS)[number]) =>
  html`<div role="group" aria-label=${title}>
    <p aria-hidden="true">${title}</p>
    ${names.map(link)}
  </div>`;

function replaceWithCodeBlock(pre: Element): void {
  const language = /language-(\w+)/.exec(pre.firstElementChild!.className)?.[1] ?? 'text';
  const holder = Object.assign(document.createElement('div'), { className: 'listing' });
  render(codeBlock(pre.textContent.trimEnd(), language), holder);
  pre.replaceWith(holder);
}

document.title = `${titleOf(current)}: Parlor docs`;
render(
  html`<details class="contents" ?open=${matchMedia('(width >= 900px)').matches}>
      <summary>All pages</summary>
      <nav aria-label="Docs">${link(FIRST_PAGE)}${GROUPS.map(group)}</nav>
    </details>
    <article>
      ${current === wanted ? nothing : html`<p role="alert">There is no page “${wanted}”.</p>`}
      ${contentOf(current)}
    </article>`,
  find('#manual'),
);
addLiveGames(find('article'));
document.querySelectorAll('article pre').forEach(replaceWithCodeBlock);
// The browser may have looked for the section before it was there.
document.getElementById(location.hash.slice(1))?.scrollIntoView();
