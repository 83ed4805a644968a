import { expect, it } from 'vitest';
import { Gomoku } from '../../src/core/gomoku/gomoku.js';
import { pointOf } from '../../src/core/gomoku/points.js';
import { foulAt } from '../../src/core/gomoku/renju.js';

/** A lattice in which three after three hangs on another's being forbidden. */
const black = `
  a26 c26 e26 g26 i26 k26 m26 o26 q26 s26 w26 y26 b24 d24 f24 h24 j24 l24 n24 p24 r24 t24 v24 x24
  z24 f23 a22 b22 c22 d22 e22 f22 g22 h22 i22 j22 k22 l22 m22 n22 o22 p22 q22 r22 s22 t22 u22 v22
  w22 x22 y22 z22 a20 c20 e20 g20 i20 k20 m20 o20 q20 s20 u20 w20 y20 b18 d18 f18 h18 j18 l18 n18
  p18 r18 t18 v18 x18 z18 a16 b16 c16 d16 e16 f16 g16 h16 i16 j16 k16 l16 m16 n16 o16 p16 q16 r16
  s16 t16 u16 v16 w16 x16 y16 z15 a14 c14 e14 g14 i14 k14 m14 o14 q14 s14 u14 w14 y14 b12 d12 f12
  h12 j12 l12 n12 p12 r12 t12 v12 x12 z12 a10 b10 c10 d10 e10 f10 g10 h10 i10 j10 k10 l10 m10 n10
  o10 p10 q10 r10 s10 t10 u10 v10 w10 x10 y10 z10 a8 c8 e8 g8 i8 k8 m8 o8 q8 s8 u8 w8 y8 b6 d6 f6
  h6 j6 l6 n6 p6 r6 t6 v6 x6 z6 a4 b4 c4 d4 e4 f4 g4 h4 i4 j4 k4 l4 m4 n4 o4 p4 q4 r4 s4 t4 u4 v4
  w4 x4 y4 z4 a2 c2 e2 g2 i2 k2 m2 o2 q2 s2 u2 w2 y2`;

it('judges a contrived renju position in a bounded number of steps', () => {
  const { field } = new Gomoku({ size: 26, rules: 'renju', black, white: 'u26 x26 t17 t7' });
  let reads = 0;
  const counted = new Proxy(field, {
    get(target, point) {
      if (++reads > 1e6) throw Error('The judgement has read a million points');
      return target[point];
    },
    set: (target, point, side) => Reflect.set(target, point, side),
  });
  foulAt(counted, pointOf({ x: 4, y: 15 }));
  expect(reads).toBeGreaterThan(1000);
});
