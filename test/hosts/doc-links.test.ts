import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { expect, it } from 'vitest';

const read = (path: string) => readFileSync(path, 'utf8');
const filesIn = (folder: string, name: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => name.test(path))
    .map((path) => join(folder, path));
const capturesIn = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, one]) => one);

/** As the site renders it. */
const htmlOf = (page: string) => new Marked(gfmHeadingId()).parse(read(page), { async: false });

function resolves(link: string): boolean {
  const [path, anchor] = link.split('#');
  return existsSync(path) && (!anchor || htmlOf(path).includes(` id="${anchor}"`));
}

const DOCS = filesIn('docs', /\.md$/);

it.each(['README.md', 'CHANGELOG.md', ...DOCS])(
  '%s links to files and sections that exist',
  (page) => {
    const links = capturesIn(htmlOf(page), /<(?:a href|img src)="(?!https?:)([^"]+)"/g).map(
      (link) => (link.startsWith('#') ? page + link : join(dirname(page), link)),
    );
    expect(links.filter((link) => !resolves(link))).toEqual([]);
  },
);

it('has the source, the site and the integrations point to pages and sections that exist', () => {
  const source = ['src', 'demo', 'integrations', 'scripts', 'bench']
    .flatMap((folder) => filesIn(folder, /\.(ts|js|html|php|txt)$/))
    .map(read)
    .join('\n');
  const links = [
    // In a comment or a Markdown link, and then as an address on the site.
    ...capturesIn(source, /(?:docs\/|\]\()([a-z-]+\.md(?:#[\w-]+)?)/g),
    ...capturesIn(source, /docs\.html\?page=([a-z-]+(?:#[\w-]+)?)/g).map((link) =>
      link.replace(/#|$/, '.md$&'),
    ),
  ];
  expect(links.length).toBeGreaterThan(0);
  expect(links.filter((link) => !resolves(join('docs', link)))).toEqual([]);
});

it("lists every page in the README's tables, from which the site makes its navigation", () => {
  const rows = capturesIn(read('README.md'), /^(\|.*)/gm).join();
  expect(DOCS.filter((page) => !rows.includes(`(${page})`))).toEqual([]);
});
