import { html, render } from 'lit/html.js';
import { EXAMPLES } from '../gallery/catalog.js';
import { codeBlock } from '../shared/code.js';
import { download, WAYS_IN } from '../shared/downloads.js';
import { eventLog } from '../shared/event-log.js';
import { find } from '../shared/find.js';

const SAMPLE = `<script src="parlor.js" defer></script>

<slide-puzzle size="4" image="cat.jpg"
  win-text="You found Miso!"></slide-puzzle>`;

find('#log').append(eventLog(find('.games')));
render(codeBlock(SAMPLE, 'A snippet'), find('#sample'));
render(
  html`<ul class="ideas">
    ${EXAMPLES.map(
      ({ id, title, teaser, art }) =>
        html`<li>
          <a href="examples.html#${id}"><img src=${art} alt="" /><b>${title}</b></a>
          <p>${teaser}</p>
        </li>`,
    )}
  </ul>`,
  find('#examples'),
);
render(
  html`<div class="downloads">${Object.keys(WAYS_IN).map(download)}</div>`,
  find('#downloads'),
);
