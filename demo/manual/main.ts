import { html, nothing, render } from 'lit/html.js';
import { find } from '../shared/find.js';
import { addLiveGames } from './live-games.js';
import { addressOf, contentOf, FIRST_PAGE, PAGES, titleOf } from './pages.js';

const wanted = new URLSearchParams(location.search).get('page') ?? FIRST_PAGE;
const current = PAGES.has(wanted) ? wanted : FIRST_PAGE;

const link = (name: string) =>
  html`<a href=${addressOf(name)} aria-current=${name === current ? 'page' : nothing}
    >${titleOf(name)}</a
  >`;

document.title = `${titleOf(current)}: Parlor docs`;
render(
  html`<details class="contents" ?open=${matchMedia('(width >= 900px)').matches}>
      <summary>All pages</summary>
      <nav aria-label="Docs">${[...PAGES.keys()].map(link)}</nav>
    </details>
    <article>
      ${current === wanted ? nothing : html`<p role="alert">There is no page “${wanted}”.</p>`}
      ${contentOf(current)}
    </article>`,
  find('#manual'),
);
addLiveGames(find('article'));
// The browser may have looked for the section before it was there.
document.getElementById(location.hash.slice(1))?.scrollIntoView();
