import files from 'virtual:files';
import { Marked, type Tokens } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';

const SOURCES = import.meta.glob<string>(['../../docs/*.md', '../../{README,CHANGELOG}.md'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
const PICTURES = import.meta.glob<string>('../../docs/*.png', { import: 'default', eager: true });

export const FIRST_PAGE = 'README';

/** How to run the site is no use to someone who is on it. */
const FOR_A_CLONE = /<!-- clone -->.*?<!-- \/clone -->/s;
const FOR_A_VISITOR =
  'Open the [builder](../demo/builder.html), or download [`parlor.js`](../dist/parlor.js).';

const nameOf = (path: string): string => path.replace(/^.*\/|\.md$/g, '');

/** Markdown by name. */
export const PAGES = new Map(Object.entries(SOURCES).map(([path, text]) => [nameOf(path), text]));

/** The README's tables of pages: each one's heading, and the names that it links to. */
export const GROUPS = new Marked()
  .lexer(PAGES.get(FIRST_PAGE)!)
  .filter((token): token is Tokens.Table => token.type === 'table')
  .map(({ header, raw }) => ({
    title: header[0].text,
    names: raw.match(/[\w-]+(?=\.md\))/g) ?? [],
  }))
  .filter(({ names }) => names.length);

export const addressOf = (name: string): string => `docs.html?page=${name}`;

export const titleOf = (name: string): string =>
  name === FIRST_PAGE ? 'Overview' : /^# (.*)/m.exec(PAGES.get(name)!)![1].replaceAll('`', '');

function relink(link: HTMLAnchorElement): void {
  const href = link.getAttribute('href')!;
  if (/^(#|https?:)/.test(href)) return;
  const [path, section] = href.split('#');
  const file = path.replace('../dist/', '');
  if (Object.hasOwn(files, file)) return void Object.assign(link, { href: file, download: file });
  if (path === '../demo/builder.html') return void Object.assign(link, { href: 'builder.html' });
  // The site has no copy of the source files that a page points to.
  if (!PAGES.has(nameOf(path))) link.replaceWith(...link.childNodes);
  else link.href = addressOf(nameOf(path)) + (section ? `#${section}` : '');
}

/** The page as elements, with its links and pictures made to work on the site. */
export function contentOf(name: string): DocumentFragment {
  const template = document.createElement('template');
  const markdown = PAGES.get(name)!.replace(FOR_A_CLONE, FOR_A_VISITOR);
  template.innerHTML = new Marked(gfmHeadingId()).parse(markdown, { async: false });
  const { content } = template;
  content.querySelectorAll('a').forEach(relink);
  for (const image of content.querySelectorAll('img')) {
    image.src = PICTURES[`../../docs/${nameOf(image.getAttribute('src')!)}`];
  }
  // They scroll sideways on a phone, which a keyboard must be able to do too.
  for (const table of content.querySelectorAll('table')) table.tabIndex = 0;
  return content;
}
