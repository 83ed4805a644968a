import { transformSync } from 'esbuild';
import ts from 'typescript';

const shrinkCss = (text: string): string =>
  transformSync(text, { loader: 'css', minify: true })
    // It keeps the spaces in custom properties.
    .code.replace(/([:,]) /g, '$1')
    .trim();

/** The templates never rely on a line break for a space. */
const shrinkHtml = (text: string): string =>
  text
    .replace(/(?<=>)\s*\n\s*|\s*\n\s*(?=\/?>|<)/g, '')
    .replace(/\s+/g, ' ')
    .replace(/="([\w-]+)"(?!\/)/g, '=$1');

/** Minifies the insides of `html` and `css` templates, which a script minifier leaves alone. */
export function shrinkTemplates(source: string): string {
  const edits: [start: number, end: number, text: string][] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isTaggedTemplateExpression(node)) {
      const { template } = node;
      const tag = node.tag.getText();
      if (tag === 'css') {
        const text = shrinkCss(template.getText().slice(1, -1));
        edits.push([node.getStart(), node.end, JSON.stringify(text)]);
      } else if (tag === 'html') {
        const pieces = ts.isTemplateExpression(template)
          ? [template.head, ...template.templateSpans.map((span) => span.literal)]
          : [template];
        for (const piece of pieces)
          edits.push([piece.getStart(), piece.end, shrinkHtml(piece.getText())]);
      }
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('', source, ts.ScriptTarget.Latest, true));
  return edits
    .sort((one, other) => other[0] - one[0])
    .reduce(
      (text, [start, end, replacement]) => text.slice(0, start) + replacement + text.slice(end),
      source,
    );
}
