import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIBRARY } from '../../src/features/library/model/entries.ts';
import { builtInItems } from '../../src/features/library/model/items.ts';
import { createSearchIndex } from '../../src/features/library/model/search/search-index.ts';

const items = builtInItems();
const index = createSearchIndex();
index.update(items);
const namesFor = (search) => index.search(search).items.map(({ name }) => name);

test('every built-in pattern comes first for its name, in any letter case', () => {
  expect(LIBRARY.filter(({ name }) => namesFor(name.toUpperCase())[0] !== name).map(({ name }) => name)).toEqual([]);
});

test.each([
  ['snrak', 'Snark'],
  ['bukaroo', 'Buckaroo'],
  ['pentadecathalon', 'Pentadecathlon'],
  ['koks galaxies', "Kok's galaxy"],
  ['rpentomino', 'R-pentomino'],
  ['fishhook', 'Eater 1'],
  ['LWSS', 'Lightweight spaceship'],
  ['loaves', 'Loaf'],
  ['gosper gun', 'Gosper glider gun'],
])('"%s" finds %s first', (search, name) => {
  expect(namesFor(search)[0]).toBe(name);
});

test('a slip is forgiven only when nothing has the word as it was typed', () => {
  expect([index.search('snake').isApproximate, index.search('snrak').isApproximate]).toEqual([false, true]);
  expect(namesFor('snake')).not.toContain('Snark');
});

test('a period or a speed finds just the patterns that have it, however it is written', () => {
  const those = (isWanted) => LIBRARY.filter(isWanted).map(({ name }) => name);
  for (const search of ['period 3', 'p3', 'Period-3', 'P 3'])
    expect(namesFor(search).toSorted()).toEqual(those(({ period }) => period === 3).toSorted());
  for (const search of ['c/2', '2c/4', 'speed C / 2', '(2,0)c/4'])
    expect(namesFor(search).toSorted()).toEqual(those(({ speed }) => speed === 'c/2').toSorted());
  expect(namesFor('reflector')).toEqual(expect.arrayContaining(those(({ category }) => category === 'Reflectors')));
  expect(namesFor('B36/S23')).toEqual([]);
});

test('an index that has been changed answers as a new one does, and no text makes it throw', () => {
  const changed = createSearchIndex();
  const pieces = [
    'p',
    '30',
    'c/',
    '(',
    ',',
    ')',
    'gun',
    ' ',
    'b3',
    '/s23',
    'r5,',
    '0',
    'constructor',
    '__proto__',
    'é',
    '*',
  ];
  const searches = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.subarray(items.slice(0, 60)), searches, (some, search) => {
      const fresh = createSearchIndex();
      for (const each of [changed, fresh]) each.update(some);
      const idsIn = (each) =>
        each
          .search(search)
          .items.map(({ id }) => id)
          .toSorted();
      expect(idsIn(changed)).toEqual(idsIn(fresh));
    }),
  );
});
