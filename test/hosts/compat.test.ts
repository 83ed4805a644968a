// The built scripts, with their style sheets, against MDN's browser-compat data.
import { readdirSync, readFileSync } from 'node:fs';
import * as cssTree from 'css-tree';
import { transformSync } from 'esbuild';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { distPath } from '../support/host.js';
import { compatData, lacking, members } from '../support/host/floor.js';
import { nodesOf, sheetsIn } from '../support/host/syntax.js';

const { css } = compatData;

/** What the scripts use although the floor lacks it, and why that does no harm. */
const NICETIES: Record<string, string> = {
  '.states': 'Guarded. Without it there is no :state().',
  '.trustedTypes': 'Lit uses it only where it is there.',
  '.imageSmoothingQuality': 'Pictures are shrunk a little less smoothly.',
  'forced-color-adjust': 'Safari forces no colours.',
  '-webkit-tap-highlight-color': 'Firefox has no tap highlight.',
  ':has([part=notice])': 'The notice covers what would be hidden.',
  ':has([part=pad])': 'The prompt stays beside the pad.',
  ':has(:focus-visible)': 'The focus ring goes round the points, and not round the wood.',
  ':has(.reference:active)': 'Holding the small picture does not enlarge it.',
  ':has([part=choices])': "Swap2's buttons share a row with the prompt.",
  ':has([part=replay])': "Beside the board, a prize game's replay has no counters.",
  ':has([part=stats])': 'Beside the board, the result stays above the statistics.',
  ':has(li)': "A review's findings have no rule below them.",
  ':has([part=toolbar])': 'A diagram gives back the room that a page reserved for a toolbar.',
  ':has(.strip)': 'A diagram gives back the room that a page reserved for a prompt.',
  'contain-intrinsic-width': 'The editor needs a parent that has a width of its own.',
  'scrollbar-width': 'A scroll bar is as wide as any other.',
  resize: "The editor's text field keeps its height.",
  'text-wrap': 'Lines are less even.',
};

/** A name that an old feature has too is judged only after its owner, as in `URL.parse`. */
const olderNames = new Set(members.filter(({ isLacking }) => !isLacking).map(({ name }) => name));
/** The owners of each newer name. */
const newerMembers = new Map<string, string[]>();
for (const { owner, name } of members.filter(({ isLacking }) => isLacking)) {
  newerMembers.set(name, [...(newerMembers.get(name) ?? []), owner]);
}

const cssTypes = new Map();
(function collect(features) {
  for (const [name, feature] of Object.entries(features)) {
    if (name === '__compat') continue;
    if (!cssTypes.has(name)) cssTypes.set(name, feature);
    collect(feature);
  }
})(css.types);

/** The names that a script makes for itself, as keys, members or strings. */
function ownNames(nodes: ts.Node[]): Set<string> {
  const declarations = nodes.filter(
    (node) =>
      ts.isObjectLiteralElement(node) || ts.isClassElement(node) || ts.isBindingElement(node),
  );
  return new Set([
    ...declarations.map((node) => (node.propertyName ?? node.name)?.text),
    ...nodes.filter(ts.isStringLiteralLike).map(({ text }) => text),
  ]);
}

function newerScript(nodes: ts.Node[]): string[] {
  const own = ownNames(nodes);
  const found = [];
  for (const node of nodes) {
    if (ts.isRegularExpressionLiteral(node) && /\/\w*v\w*$/.test(node.text)) found.push('/v');
    if (!ts.isIdentifier(node) || !newerMembers.has(node.text)) continue;
    const { text: name, parent } = node;
    const owners = newerMembers.get(name);
    if (!ts.isPropertyAccessExpression(parent) || parent.name !== node) {
      if (owners.includes('Window') && !own.has(name)) found.push(name);
    } else if (owners.includes(parent.expression.text)) {
      found.push(`${parent.expression.text}.${name}`);
    } else if (!olderNames.has(name) && !own.has(name)) {
      found.push(`.${name}`);
    }
  }
  return found;
}

/** The feature that a node of a sheet uses, with its entry in the data. */
function featureOf(node, { block, declaration }) {
  const { type, name, property, unit } = node;
  switch (type) {
    case 'Declaration': {
      const hasTwin = block?.children.some((other) => other.property === `-webkit-${property}`);
      return hasTwin ? {} : { name: property, data: css.properties[property] };
    }
    case 'Identifier': {
      const values = css.properties[declaration?.property];
      const alike = block?.children.filter(({ property }) => property === declaration?.property);
      // An earlier declaration of the same property is the fallback.
      if (alike?.first !== declaration) return {};
      // A phone has no cursor.
      if (lacking(values).length || declaration?.property === 'cursor') return {};
      return { name: `${declaration?.property}: ${name}`, data: values?.[name] };
    }
    case 'Function':
      if (node.children.first?.name !== 'from')
        return { name: `${name}()`, data: cssTypes.get(name) };
      return { name: 'relative colours', data: css.types.color.rgb.relative_syntax };
    case 'Dimension':
      return { name: unit, data: css.types.length[unit] };
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return { name: cssTree.generate(node), data: css.selectors[name] };
    case 'Atrule':
      return { name: `@${name}`, data: css['at-rules'][name] };
    case 'Feature':
      return { name: `(${name})`, data: css['at-rules'].media[name] };
    default:
      return {};
  }
}

function newerCss(sheet: string): string[] {
  const found = [];
  cssTree.walk(cssTree.parse(sheet, { parseCustomProperty: true }), function (node) {
    const { name, data } = featureOf(node, this);
    if (lacking(data).length) found.push(name);
    // The parser leaves a nested rule that does not begin with & unread.
    const isNested = node.type === 'Raw' && this.rule && node.value.includes('{');
    if (isNested || node.type === 'NestingSelector') found.push('nesting');
  });
  return found;
}

function newerFeatures(script: string): string[] {
  const nodes = nodesOf(script);
  return [...new Set([...newerScript(nodes), ...sheetsIn(nodes).flatMap(newerCss)])];
}

describe('the floor of iOS 16.4, Chrome 111, Samsung Internet 22 and Firefox 115', () => {
  const scripts = readdirSync(distPath()).filter((name) => name.endsWith('.js'));

  it.each(scripts)('has all that %s relies on', (name) => {
    const used = newerFeatures(readFileSync(distPath(name), 'utf8'));
    expect(used.filter((feature) => !(feature in NICETIES))).toEqual([]);
  });

  it.each([
    ['URL.parse(a)', 'URL.parse'],
    ['a.isSubsetOf(b)', '.isSubsetOf'],
    ['new CloseWatcher()', 'CloseWatcher'],
    ['requestIdleCallback(a)', 'requestIdleCallback'],
    ['css`a{--b:var(--c,light-dark(red,blue))}`', 'light-dark()'],
    ['css`a:state(b){top:0}`', ':state(b)'],
    ['css`a{color:rgb(from red r g b)}`', 'relative colours'],
    ['css`a{float:inline-start}`', 'float: inline-start'],
    ['css`a{& b{top:0}}`', 'nesting'],
    ['css`a{top:0;b{top:0}}`', 'nesting'],
    ['css`a{top:1lh}`', 'lh'],
    ['css`a{backdrop-filter:none}`', 'backdrop-filter'],
    ['css`@starting-style{a{top:0}}`', '@starting-style'],
  ])('is found to lack %s', (script, feature) => {
    const asBuilt = { minify: true, supported: { 'template-literal': false } };
    expect(newerFeatures(transformSync(script, asBuilt).code)).toContain(feature);
  });
});
