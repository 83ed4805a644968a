// gzip pays for a repeated phrase by how far back its last use is. Functions and constants may
// stand in any order, so this puts those with phrases in common side by side.
import ts from 'typescript';
import { createRandom } from '../../../src/core/random.js';
import { nodesIn, parse, type Print, rewrite } from './rewrite.js';

/** A body with fewer is not worth the search. */
const FEWEST_DECLARATIONS = 20;
const TRIES_PER_DECLARATION = 150;
/** How many neighbours may move together. */
const LONGEST_RUN = 8;
const PHRASE_LENGTH = 5;
/** Nearer than this, a phrase is hardly cheaper. */
const NEAR = 64;

/** Whether a value is the same wherever it is worked out. */
const isInert = (value: ts.Node): boolean =>
  ts.isArrowFunction(value) ||
  nodesIn(value).every((node) =>
    ts.isIdentifier(node)
      ? ts.isPropertyAssignment(node.parent) && node.parent.name === node
      : node.kind !== ts.SyntaxKind.ThisKeyword,
  );

const hasOwnContext = (node: ts.Node): boolean =>
  nodesIn(node).some(
    (inner) =>
      inner.kind === ts.SyntaxKind.ThisKeyword ||
      (ts.isIdentifier(inner) && inner.text === 'arguments'),
  );

function movablesIn(statement: ts.Statement): ts.Node[] {
  if (ts.isFunctionDeclaration(statement)) return hasOwnContext(statement) ? [] : [statement];
  // A `var` may have been given another value further up.
  const list = ts.isVariableStatement(statement) ? statement.declarationList : undefined;
  if (!list || !(list.flags & ts.NodeFlags.Let)) return [];
  return list.declarations.filter(({ initializer }) => !initializer || isInert(initializer));
}

function arrowBody(body: ts.Block, print: Print): string {
  const [first, second] = body.statements;
  const value = first && !second && ts.isReturnStatement(first) ? first.expression : undefined;
  if (!value) return print(body);
  const text = print(value);
  const isList = ts.isBinaryExpression(value) && value.operatorToken.getText() === ',';
  return isList || text.startsWith('{') ? `(${text})` : text;
}

function declaratorFor(node: ts.Node, print: Print): string {
  if (!ts.isFunctionDeclaration(node)) return print(node);
  const start = `${node.name!.text}=${node.modifiers ? 'async ' : ''}`;
  const parameters = `(${node.parameters.map(print).join()})`;
  return node.asteriskToken
    ? `${start}function*${parameters}${print(node.body!)}`
    : `${start}${parameters.replace(/^\(([\w$]+)\)$/, '$1')}=>${arrowBody(node.body!, print)}`;
}

type Use = [phrase: number, first: number, last: number];

/** For each text, the phrases that it has in common with another. They are numbered from 0. */
function sharedPhrases(texts: string[]): Use[][] {
  const usesByText = texts.map((): Use[] => []);
  const places = new Map<string, Map<number, [first: number, last: number]>>();
  texts.forEach((text, index) => {
    for (let at = 0; at + PHRASE_LENGTH <= text.length; at++) {
      const phrase = text.slice(at, at + PHRASE_LENGTH);
      const byText = places.get(phrase) ?? new Map();
      places.set(phrase, byText.set(index, [byText.get(index)?.[0] ?? at, at]));
    }
  });
  [...places.values()]
    .filter(({ size }) => size > 1)
    .forEach((byText, phrase) => {
      for (const [index, span] of byText) usesByText[index].push([phrase, ...span]);
    });
  return usesByText;
}

/** Moves a few texts at a time, and keeps each move that brings repeats closer. */
function closestOrder(texts: string[]): string[] {
  const uses = sharedPhrases(texts);
  const { length } = texts.join('');
  const bitsFor = Float64Array.from({ length }, (_, distance) => Math.log2(distance + NEAR));
  const lastSeen = new Int32Array(length);
  function costOf(order: number[]): number {
    let bits = 0;
    let start = 0;
    lastSeen.fill(-1);
    for (const index of order) {
      for (const use of uses[index]) {
        if (lastSeen[use[0]] >= 0) bits += bitsFor[start + use[1] - lastSeen[use[0]]];
        lastSeen[use[0]] = start + use[2];
      }
      start += texts[index].length;
    }
    return bits;
  }
  const random = createRandom('');
  let best = [...texts.keys()];
  let least = costOf(best);
  for (let tries = TRIES_PER_DECLARATION * texts.length; tries; tries--) {
    const order = [...best];
    const run = order.splice(random(order.length), 1 + random(1 + random(LONGEST_RUN)));
    order.splice(random(order.length + 1), 0, ...run);
    const bits = costOf(order);
    if (bits <= least) [best, least] = [order, bits];
  }
  return best.map((index) => texts[index]);
}

/** Gathers each long body's functions and constants at its top. Takes minified, strict code. */
export const arrange = (script: string): string =>
  rewrite(parse(script), (node, print) => {
    if (!ts.isBlock(node)) return;
    const movables = node.statements.flatMap(movablesIn);
    if (movables.length < FEWEST_DECLARATIONS) return;
    const remainders = node.statements.map((statement) => {
      if (movables.includes(statement)) return '';
      if (!movablesIn(statement).length) return print(statement);
      const { declarations } = (statement as ts.VariableStatement).declarationList;
      const left = declarations.filter((one) => !movables.includes(one));
      return left.length ? `let ${left.map(print).join()};` : '';
    });
    const directive = remainders[0].startsWith('"use strict"') ? remainders.shift() : '';
    const gathered = closestOrder(movables.map((one) => declaratorFor(one, print)));
    return `{${directive}let ${gathered.join()};${remainders.join('')}}`;
  });
