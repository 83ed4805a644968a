import { EDITOR, TAGS } from '../../games.js';
import { loadScript } from '../shared/load-script.js';
import lesson from './lesson.sgf?raw';

const GAMES = [...TAGS, EDITOR, '[data-parlor]'].join();

const LANGUAGE_PACK = /lang\/\w+\.js/g;

const PICTURE = 'examples/children/cat.svg';
/** Opened from disk, a page may fetch no file. */
const LESSON = URL.createObjectURL(new Blob([lesson]));

/** Sample files to replace those that the docs' snippets name. */
const SAMPLES = [
  { selector: '[image]', attribute: 'image', address: PICTURE },
  { selector: 'img', attribute: 'src', address: PICTURE },
  {
    selector: '[food-image*="."]',
    attribute: 'food-image',
    address: 'examples/branded-snake/logo.svg',
  },
  { selector: 'gomoku-board[src]', attribute: 'src', address: LESSON },
];

function liveCopyOf(code: string): HTMLElement | undefined {
  const { body } = new DOMParser().parseFromString(code, 'text/html');
  const games = body.querySelectorAll(GAMES);
  if (!games.length) return undefined;
  let caption = 'Live';
  for (const { selector, attribute, address } of SAMPLES) {
    for (const element of body.querySelectorAll(selector)) {
      element.setAttribute(attribute, address);
      // These refer to moves and games that the sample file may lack.
      for (const name of ['show-move', 'game']) element.removeAttribute(name);
      caption = 'Live, with a sample file';
    }
  }
  for (const game of games) game.removeAttribute('autofocus');
  for (const [pack] of code.matchAll(LANGUAGE_PACK)) loadScript(pack);
  const figure = Object.assign(document.createElement('figure'), { className: 'live' });
  figure.append(
    Object.assign(document.createElement('figcaption'), { textContent: caption }),
    ...games,
  );
  return figure;
}

/** Puts the game that a block of HTML makes below that block. */
export function addLiveGames(article: HTMLElement): void {
  for (const code of article.querySelectorAll('code.language-html')) {
    const figure = liveCopyOf(code.textContent);
    if (figure) code.parentElement!.after(figure);
  }
  if (article.querySelector(EDITOR)) loadScript(`${EDITOR}.js`);
}
