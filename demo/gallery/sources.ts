const SOURCES = import.meta.glob<string>('../examples/*/*.{html,css,js,sgf}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The text of an example's files, by name. These are the very files that it runs from. */
export function sourcesOf(id: string): Record<string, string> {
  const folder = `../examples/${id}/`;
  const files = Object.entries(SOURCES)
    .filter(([path]) => path.startsWith(folder))
    .map(([path, text]) => [path.slice(folder.length), text]);
  // The page comes first.
  return { 'index.html': '', ...Object.fromEntries(files) };
}
