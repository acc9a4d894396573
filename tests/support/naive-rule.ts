// What a rule's text means, worked out apart from the product, so that a fault in its tables cannot hide in both.

/** The neighbours in the order NW N NE W E SW S SE, each as [dx, dy]. */
export const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].flatMap((dx) => (dx || dy ? [[dx, dy]] : [])));

const COUNTED = { V: (dx, dy) => dx * dy === 0, H: (dx, dy) => dx * dy >= 0, '': () => true };

/** One example of each of Hensel's letters, as the three rows around a cell. */
const EXAMPLES = `
  c..O/.../... e.O./.../...
  a.OO/.../... c..O/.../..O e.O./..O/... i.O./.../.O. k.O./.../..O n..O/.../O..
  a.OO/..O/... c..O/.../O.O e.O./..O/.O. i..O/..O/..O j.O./..O/..O k.O./..O/O.. n.OO/.../..O q.OO/.../O..
  r.OO/.../.O. y.O./.../O.O
  a.OO/..O/..O cO.O/.../O.O e.O./O.O/.O. i.OO/.../.OO j.O./..O/OO. k.O./..O/O.O n..O/..O/O.O q.OO/..O/O..
  r.OO/..O/.O. t.O./.../OOO w..O/..O/OO. y.OO/.../O.O z.OO/.../OO.`
  .trim()
  .split(/\s+/)
  .map((entry) => ({
    letter: entry[0],
    shape: shapeOf(AROUND.filter(([dx, dy]) => entry.slice(1).split('/')[dy + 1][dx + 1] === 'O')),
  }));

/** The same text for all turns and reflections of some neighbours. */
function shapeOf(neighbours) {
  const views = [1, -1].flatMap((sx) =>
    [1, -1].flatMap((sy) => [
      neighbours.map(([dx, dy]) => `${dx * sx},${dy * sy}`),
      neighbours.map(([dx, dy]) => `${dy * sy},${dx * sx}`),
    ]),
  );
  return views.map((view) => view.sort().join(' ')).reduce((a, b) => (a < b ? a : b));
}

/** For each set of live neighbours, as bits in the order of `AROUND`: who they are, and their letter. */
const SETS = Array.from({ length: 256 }, (_, bits) => {
  const [live, dead] = [1, 0].map((state) => AROUND.filter((__, i) => ((bits >> i) & 1) === state));
  const shape = shapeOf(live.length <= 4 ? live : dead);
  return { live, letter: EXAMPLES.find((example) => example.shape === shape)?.letter };
});

function accepted(list, counted) {
  const terms = [...list.matchAll(/(\d)(-?)([a-z]*)/g)];
  return SETS.map(({ live, letter }) => {
    const count = live.filter(([dx, dy]) => counted(dx, dy)).length;
    return terms.some(
      ([, digit, minus, letters]) => Number(digit) === count && (!letters || letters.includes(letter) === !minus),
    );
  });
}

const known = new Map();

/** For a rule such as `B2-a/S12` or `B2/S34H`: whether each set of neighbours gives birth, and lets a cell survive. */
export function naiveRule(text) {
  const [, birth, survival, suffix] = /^B(.*)\/S(.*?)([VH]?)$/.exec(text);
  if (!known.has(text))
    known.set(text, { birth: accepted(birth, COUNTED[suffix]), survival: accepted(survival, COUNTED[suffix]) });
  return known.get(text);
}
