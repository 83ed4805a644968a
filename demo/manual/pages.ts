import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';

const SOURCES = import.meta.glob<string>(['../../README.md', '../../docs/*.md'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
const PICTURES = import.meta.glob<string>('../../docs/*.png', { import: 'default', eager: true });

export const FIRST_PAGE = 'README';

const nameOf = (path: string): string => path.replace(/^.*\/|\.md$/g, '');

/** Markdown by name, in the order in which the README links to it. */
export const PAGES = new Map(
  [
    FIRST_PAGE,
    ...(SOURCES['../../README.md'].match(/(?<=\(docs\/)[\w-]+\.md/g) ?? []),
    ...Object.keys(SOURCES),
  ]
    .map(nameOf)
    .map((name) => [name, SOURCES[`../../docs/${name}.md`] ?? SOURCES['../../README.md']]),
);

export const addressOf = (name: string): string => `docs.html?page=${name}`;

export const titleOf = (name: string): string =>
  name === FIRST_PAGE ? 'Overview' : /^# (.*)/m.exec(PAGES.get(name)!)![1].replaceAll('`', '');

function relink(link: HTMLAnchorElement): void {
  const href = link.getAttribute('href')!;
  if (/^(#|https?:)/.test(href)) return;
  const [path, section] = href.split('#');
  // The site has no copy of the source files that a page points to.
  if (!PAGES.has(nameOf(path))) link.replaceWith(...link.childNodes);
  else link.href = addressOf(nameOf(path)) + (section ? `#${section}` : '');
}

/** The page as elements, with its links and pictures made to work on the site. */
export function contentOf(name: string): DocumentFragment {
  const template = document.createElement('template');
  template.innerHTML = new Marked(gfmHeadingId()).parse(PAGES.get(name)!, { async: false });
  const { content } = template;
  content.querySelectorAll('a').forEach(relink);
  for (const image of content.querySelectorAll('img')) {
    image.src = PICTURES[`../../docs/${nameOf(image.getAttribute('src')!)}`];
  }
  // They scroll sideways on a phone, which a keyboard must be able to do too.
  for (const wide of content.querySelectorAll<HTMLElement>('pre, table')) wide.tabIndex = 0;
  return content;
}
