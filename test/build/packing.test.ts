// The steps that work on joined or minified code. Each must leave what a script does as it was.
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { arrange } from '../../scripts/build/shrink/arrange.js';
import { cached } from '../../scripts/build/shrink/cache.js';
import { tuneNames } from '../../scripts/build/shrink/tune-names.js';
import { dropUnusedMembers } from '../../scripts/build/shrink/unused-members.js';
import { variablesOf } from '../../scripts/build/shrink/variables.js';
import { range } from '../../src/core/grid.js';
import { createRandom, shuffle } from '../../src/core/random.js';

const strict = (body: string) => `(()=>{"use strict";${body}})()`;
const run = (script: string) => JSON.stringify(runInNewContext(script, { q: 7 }));

describe('unused members', () => {
  const drop = (body: string) => dropUnusedMembers(strict(body), /^_/);

  it('go, while an assigned value is still worked out', () => {
    const script = drop(`let n=0;class A{_idle(){} kept(){} _bare}
      let a=new A,o={_idle:1,open:2};a._spare=n++;return[n,o,a._unset,typeof a.kept]`);
    expect(script).not.toContain('_');
    expect(run(script)).toBe('[1,{"open":2},null,"function"]');
  });

  it.each([
    'let o={};o._a??=5;return o._a',
    'let o={};[o._a]=[5];return o._a',
    'let o={};({x:o._a}={x:5});return o._a',
    'let o={};for(o._a of[5]);return o._a',
    'let o={_a:4};return ++o._a',
    'let{_a:a}={_a:5};return a',
    'let a;({_a:a}={_a:5});return a',
  ])('do not include the one in %s', (body) => {
    expect(run(drop(body))).toBe('5');
  });
});

describe('arranging', () => {
  const topics = ['addEventListener', 'getBoundingClientRect', 'querySelectorAll'];
  const many = range(21).map((index) => `function f${index}(){return"${topics[index % 3]}"}`);

  it('puts like declarations together', () => {
    const order = arrange(strict(many.join(''))).match(/(?<=>")\w+/g)!;
    expect(order.filter((topic, index) => topic !== order[index - 1])).toHaveLength(3);
  });

  it('moves nothing whose place matters', () => {
    const script = strict(`let a=1,l=[];${many.join('')}a++;let b=a,c=[3];v=4;l.push(v);var v=5;
      function t(){return this}function s(){return arguments[0]}function*g(){yield 6}
      function o(){return{a}}function m(x){return x++,x}
      return[b,c,l,v,t.call(8),s(9),[...g()],o(),m(1),f3()]`);
    expect(arrange(script)).not.toContain('function f3');
    expect(run(arrange(script))).toBe(run(script));
  });
});

describe('names', () => {
  const areRivals = (body: string) => {
    const variables = variablesOf(strict(body));
    const [a, b] = ['a', 'b'].map((name) => variables.find((one) => one.name === name)!);
    return a.rivals.has(b);
  };

  it.each([
    'let a,b',
    'let a;()=>{let b;()=>a}',
    '{let b;{var a}}',
    'try{}catch(a){let b}',
    '(b=>a)',
    'let a;(function b(){a})',
  ])('must differ in %s', (body) => expect(areRivals(body)).toBe(true));

  it.each(['let a;b=>b', 'a=>a,b=>b', '{let a}{let b}'])('may be one in %s', (body) =>
    expect(areRivals(body)).toBe(false),
  );

  it('are tuned to compress better, past globals and shorthands', () => {
    const random = createRandom('names');
    const calls = range(40).map((index) => {
      const [a, b, c] = shuffle([...'abcdefgh'], random);
      return `((${a},${b})=>[${a}].map(${c}=>${c}*${b}+${a}-q))(${index},2)`;
    });
    const script = strict(`let e=1;return[{e},${calls.join()}]`);
    const tuned = tuneNames(script);
    expect(run(tuned)).toBe(run(script));
    expect(gzipSync(tuned).length).toBeLessThan(0.7 * gzipSync(script).length);
  });
});

it('finishes a script again only when its input has changed', async () => {
  const finish = (input: string, result: string) => cached('test', input, async () => result);
  await finish('an earlier run', '');
  expect([await finish('a', '1'), await finish('a', '2'), await finish('b', '3')]).toEqual([
    '1',
    '1',
    '3',
  ]);
});
