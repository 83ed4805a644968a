// Reads the built scripts as syntax trees.
import ts from 'typescript';

export function nodesOf(script: string): ts.Node[] {
  const nodes = [];
  const visit = (node) => {
    nodes.push(node);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('script.js', script, ts.ScriptTarget.Latest, true));
  return nodes;
}

export const templateLiteralsIn = (nodes: ts.Node[]): ts.Node[] =>
  nodes.filter(ts.isTemplateLiteral);

/** JSMin takes a pattern right after `=>` for a division, and so harms its spaces and quotes. */
export const misreadPatternsIn = (nodes: ts.Node[]): string[] =>
  nodes
    .filter(ts.isRegularExpressionLiteral)
    .filter((node) => node.getSourceFile().text[node.getStart() - 1] === '>')
    .map(({ text }) => text)
    .filter((text) => /[ '"`]|\/[/*]/.test(text));

/** The build writes a tagged template as `tag(cache || (cache = freeze(["a", "b"])), value)`. */
const LOWERED_TEMPLATE = /^([\w$]+)\|\|\(\1=[\w$]+\(\[/;

/** The text of each `css` template. What it interpolates is a sheet or a value of its own. */
export function sheetsIn(nodes: ts.Node[]): string[] {
  return nodes
    .filter((node) => ts.isBinaryExpression(node) && LOWERED_TEMPLATE.test(node.getText()))
    .map(({ right }) => right.expression?.right?.arguments?.[0].elements ?? [])
    .map((pieces) => pieces.map(({ text }) => text).join(' '))
    .filter((text) => !/^\s*</.test(text) && text.includes('{'));
}
