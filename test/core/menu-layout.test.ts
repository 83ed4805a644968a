import { describe, expect, it } from 'vitest';
import { layOutMenu } from '../../src/elements/templates/menu-layout.js';

const some = (count: number, submenu?: string) =>
  Array.from({ length: count }, (_, index) => ({ name: `${submenu ?? 'first'}${index}`, submenu }));

const names = (rows) => rows.map(({ name }) => name);

describe('the layout of a menu', () => {
  it('has at most seven rows and each control once, however many there are', () => {
    for (let first = 0; first < 12; first++) {
      for (let save = 0; save < 4; save++) {
        for (let more = 0; more < 10; more++) {
          const controls = [...some(more, 'more'), ...some(first), ...some(save, 'save')];
          const { rows, submenus } = layOutMenu(controls);
          expect(rows.length + submenus.length).toBeLessThanOrEqual(7);
          const all = [...rows, ...submenus.flatMap((submenu) => submenu.rows)];
          expect(names(all).sort()).toEqual(names(controls).sort());
        }
      }
    }
  });

  it('moves the last rows down when the first level is full', () => {
    const { rows, submenus } = layOutMenu([...some(7), ...some(2, 'save'), ...some(1, 'more')]);
    expect(names(rows)).toEqual(names(some(5)));
    expect(names(submenus)).toEqual(['save', 'more']);
    expect(names(submenus[1].rows)).toEqual(['first5', 'first6', 'more0']);
  });

  it('makes no submenu of one row, nor of the whole menu', () => {
    expect(layOutMenu([...some(2), ...some(1, 'more')]).submenus).toEqual([]);
    expect(layOutMenu(some(5, 'save')).submenus).toEqual([]);
  });
});
