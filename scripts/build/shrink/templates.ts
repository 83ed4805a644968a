import { transformSync } from 'esbuild';
import ts from 'typescript';
import { parse, rewrite } from './rewrite.js';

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
    // Void elements need no slash, and `</svg>` closes what is in it.
    .replace(/ ?\/>/g, '>')
    .replace(/="([\w-]+)"/g, '=$1');

/** What the trimmed Lit of the bundles cannot do. `\0` stands for a value. */
const UNSUPPORTED: Record<string, RegExp> = {
  'a comment': /<!/,
  'a script, style, textarea or title': /<(script|style|textarea|title)\b/i,
  'a < that opens no tag': /<(?!\/?[a-z])/i,
  'a > inside quotes': /="[^">]*>|='[^'>]*>/,
  'a value in a tag that is not a whole, unquoted attribute':
    /<[^>]*((?<!\s[^\s="']+=)\0|\0[^\s/>]|="[^">]*\0|='[^'>]*\0)/,
};

function checkTemplate(template: ts.TemplateLiteral): void {
  const pieces = ts.isTemplateExpression(template)
    ? [template.head, ...template.templateSpans.map(({ literal }) => literal)]
    : [template];
  const markup = pieces.map(({ text }) => text).join('\0');
  for (const [feature, pattern] of Object.entries(UNSUPPORTED)) {
    if (pattern.test(markup))
      throw Error(`The bundles' Lit cannot render ${feature}: ${template.getText()}`);
  }
}

const tagOf = (node?: ts.Node): string | undefined =>
  node && ts.isTaggedTemplateExpression(node) ? node.tag.getText() : undefined;

/** Minifies the insides of `html` and `css` templates, which a script minifier leaves alone. */
export const shrinkTemplates = (source: string): string =>
  rewrite(parse(source), (node) => {
    if (tagOf(node) === 'css') return JSON.stringify(shrinkCss(node.getText().slice(4, -1)));
    if (ts.isTemplateLiteral(node) && tagOf(node.parent) === 'html') checkTemplate(node);
    if (!ts.isTemplateLiteralToken(node)) return;
    const template = ts.findAncestor(node, ts.isTemplateLiteral);
    if (tagOf(template?.parent) === 'html') return shrinkHtml(node.getText());
  });
