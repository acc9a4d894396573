// Pictures, strips, long exposures, worksheets, charts and prints, held to the naive reference.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { titleOf } from '../../src/editor/exchange/file-name.ts';
import { keepOverview } from '../../src/editor/view/overview.ts';
import { openGreeting } from '../../src/features/create/model/open-greeting.ts';
import { csvOf, describePopulation, describeRow, planPopulation } from '../../src/features/export/model/population.ts';
import { planExposure, planPicture, planStrip } from '../../src/features/export/model/stills.ts';
import { worksheetInstructions } from '../../src/features/export/model/worksheet-text.ts';
import { ticksBetween } from '../../src/features/export/ui/drawing/chart-drawing.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { cellsIn, referenceRun, rleOf, seenBy, valuesIn, withExport, within } from '../support/exports.ts';
import { BLOCK_SHAPE, lettered, objectsIn } from '../support/greetings.ts';
import { bounded, GLIDER, named, picture, R_PENTOMINO, soupOf } from '../support/life.ts';
import { naiveRun, sorted } from '../support/naive.ts';
import { closeAllTabs, row, setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

const PLANE = { kind: 'plane' };
const anySoup = fc.record({
  seed: fc.nat(999),
  rule: fc.constantFrom('B3/S23', 'B36/S23', 'B3/S23:T14,12', 'LifeHistory'),
});

async function opened(points, rule = 'B3/S23', comments = '') {
  closeAllTabs();
  const tab = await TestEditor.blank({ columns: 30, rows: 20 });
  await tab.openText(rleOf(points, rule, comments));
  return tab;
}

/** Under LifeHistory, the live cells are those of Life. */
async function openedSoup({ seed, rule }) {
  const tab = await opened(soupOf(seed, 12, 10, 0.45), rule);
  const known = [new Set(await tab.cells())];
  const plainRule = parseRule(rule === 'B36/S23' ? rule : 'B3/S23');
  const cellsAt = (generation) => {
    while (known.length <= generation) known.push(naiveRun(known.at(-1), plainRule, tab.ui.info.board, 1));
    return known[generation];
  };
  return { tab, cellsAt };
}

const planned =
  (plan, kind) =>
  (tab, options = {}) =>
    withExport(tab, { kind, ...options }, (context, all) => plan(context, all, 'file'));
const pictureOf = planned(planPicture, 'picture');
const stripOf = planned(planStrip, 'strip');
const exposureOf = planned(planExposure, 'exposure');
const populationOf = planned(planPopulation, 'population');
const shownIn = ({ shot, picture: drawn }, { boardSize }) => within(cellsIn(drawn), seenBy(shot.camera, boardSize));

describe('a picture', () => {
  test('of picked objects lacks the block between them', async () => {
    const tab = await opened(picture('OO....OO....OO', 'OO....OO....OO'));
    const { x, y } = await tab.do(({ board }) => board.ask('bounds'));
    await tab.key('v');
    for (const dx of [0, 12]) await tab.drag([[x + dx, y]], { shift: true });
    const { panels } = await pictureOf(tab, { area: 'selection' });
    const expected = [y, y + 1].flatMap((top) => [...row(x, x + 1, top), ...row(x + 12, x + 13, top)]);
    expect(cellsIn(panels[0].picture)).toEqual(sorted(expected));
  });

  test.each([
    [{}, [720, 480]],
    [{ pictureSize: 'phone' }, [1320, 2868]],
    [{ pictureSize: 'desktop' }, [3840, 2160]],
    [{ pictureSize: 'custom', width: '10,001', height: '333 px' }, [10001, 333]],
  ])('with %j has %j pixels', async (options, [width, height]) => {
    const { pixels, description } = await pictureOf(await opened(GLIDER), options);
    expect([pixels, description]).toEqual([{ width, height }, `Generation 0, ${width} × ${height}.`]);
  });

  test('shows any generation, and all of the pattern if asked', async () => {
    const tab = await opened(R_PENTOMINO);
    const cellsAt = await referenceRun(tab);
    const { panels, framing } = await pictureOf(tab, { generation: '150', area: 'pattern' });
    expect(shownIn(panels[0], framing)).toEqual(sorted(cellsAt(150)));
  });

  test('of a generation at which all has died says so, and not that the board is empty', async () => {
    const tab = await opened(picture('OO'));
    await expect(pictureOf(tab, { generation: '5', area: 'pattern' })).rejects.toThrow(
      'Nothing is alive in that generation.',
    );
  });

  test('of a greeting that is still being written shows it finished', async () => {
    const tab = await TestEditor.blank();
    const dots = lettered('HI');
    await tab.do((editor) => openGreeting(editor, { dots, method: 'gliders', seconds: 5 }));
    await tab.key(' ');
    const { panels, framing } = await pictureOf(tab);
    expect(objectsIn(shownIn(panels[0], framing)).map(({ shape }) => shape)).toEqual(dots.map(() => BLOCK_SHAPE));
  });

  test.each([
    ['R.pent', 'R.pent'],
    ['p30.gun', 'p30.gun'],
    ['Mr. Smith v2.0', 'Mr. Smith v2.0'],
    ['glider.rle', ''],
    ['my soup.MC.gz', ''],
  ])('of an annotated board called %s has the title "%s"', async (name, title) => {
    const tab = await opened(GLIDER, 'B3/S23', `#N ${name}\n#C A note.\n#C [[ LABEL 0 0 12 "Hi" ]]`);
    const { caption, pixels } = await pictureOf(tab);
    expect([titleOf(name), caption.lines.map(({ text }) => text)]).toEqual([title, [title, 'A note.'].filter(Boolean)]);
    expect(pixels.height).toBe(480 + 2 * caption.height);
  });

  test('cuts a long note short, and never gives it most of the picture', async () => {
    const tab = await opened(GLIDER, 'B3/S23', `#C ${'Many words. '.repeat(200)}\n#C [[ GRID ]]`);
    const { caption, framing, pixels } = await pictureOf(tab, { pictureSize: 'custom', width: '1200', height: '800' });
    expect(caption.lines.at(-1).text).toMatch(/…$/);
    expect(caption.height * framing.ratio).toBeLessThan(pixels.height * 0.4);
  });

  test.each([
    [{ pictureSize: 'custom', width: '32768', height: '100' }, 'at most 32,767 pixels along a side'],
    [{ pictureSize: 'custom', width: '20000', height: '20000' }, 'as many in all as 16,384 × 16,384'],
    [{ pictureSize: 'custom', width: 'wide' }, 'Width: type a whole number of pixels'],
    [{ format: 'svg', area: 'pattern', generation: '20000' }, 'An SVG can cover at most 4,000,000 cells'],
  ])('with %j is refused', async (options, message) => {
    await expect(pictureOf(await opened(R_PENTOMINO), options)).rejects.toThrow(message);
  });
});

describe('a strip', () => {
  const labelsOf = ({ panels }) => panels.map(({ label }) => label).join(' ');

  test('has every cell of each generation, under its number, and no two panels overlap', async () => {
    const anyGenerations = fc.uniqueArray(fc.nat(40), { minLength: 1, maxLength: 9 });
    await fc.assert(
      fc.asyncProperty(fc.nat(999), anyGenerations, async (seed, generations) => {
        const { tab, cellsAt } = await openedSoup({ seed, rule: 'B3/S23' });
        fc.pre(generations.some((generation) => cellsAt(generation).size > 0));
        const { panels, framing, pixels } = await stripOf(tab, { stripGenerations: generations.join(', ') });
        expect(panels.map(({ label }) => Number(label))).toEqual(generations.toSorted((a, b) => a - b));
        const { width, height } = framing.boardSize;
        for (const panel of panels) {
          const { x, y } = panel.place;
          expect(shownIn(panel, framing)).toEqual(sorted(cellsAt(Number(panel.label))));
          expect(panels.filter(({ place }) => Math.abs(place.x - x) < width && Math.abs(place.y - y) < height)).toEqual(
            [panel],
          );
          expect([(x + width) * framing.ratio < pixels.width, (y + height) * framing.ratio < pixels.height]).toEqual([
            true,
            true,
          ]);
        }
      }),
      { numRuns: 15 },
    );
  });

  test.each([
    ['0-4', '0 1 2 3 4'],
    ['0 – 2; 7', '0 1 2 7'],
    ['0 to 100 by 25', '0 25 50 75 100'],
    ['3,1,2  2', '1 2 3'],
    ['0..9 EVERY 4', '0 4 8'],
    ['1e3', '1,000'],
    ['0,100,200', '0 100 200'],
  ])('reads "%s"', async (stripGenerations, labels) => {
    expect(labelsOf(await stripOf(await opened(named('Pulsar')), { stripGenerations }))).toBe(labels);
  });

  test.each([
    ['100,200', 'put a space after each comma'],
    ['0,1,000', 'put a space after each comma'],
    ['4-0', 'type a list such as'],
    ['0-9 by 0', 'type a list such as'],
    ['0-1e12', 'at most 36 generations'],
    ['first', 'Generations: Type a whole number'],
  ])('refuses "%s"', async (stripGenerations, message) => {
    await expect(stripOf(await opened(GLIDER), { stripGenerations })).rejects.toThrow(message);
  });

  test('is one period of an object, or else the run so far, or else what comes next', async () => {
    expect(labelsOf(await stripOf(await opened(GLIDER)))).toBe('0 1 2 3 4');
    const tab = await opened(R_PENTOMINO);
    expect(labelsOf(await stripOf(tab))).toBe('0 1 2 3 4 5');
    await tab.do(({ playback }) => playback.driveTo(50n));
    expect(labelsOf(await stripOf(tab))).toBe('0 10 20 30 40 50');
  });

  test('of a selection that grows has all that it grows into, and of a board that has died its last moments', async () => {
    const tab = await opened(R_PENTOMINO);
    await tab.key('Mod+a');
    const cellsAt = await referenceRun(tab);
    const { panels, framing } = await stripOf(tab);
    expect(panels.map((panel) => shownIn(panel, framing))).toEqual(
      [0, 1, 2, 3, 4, 5].map((age) => sorted(cellsAt(age))),
    );
    const died = await opened(picture('OO'));
    await died.key('s', 's');
    expect(cellsIn((await stripOf(died)).panels[0].picture)).toHaveLength(2);
  });

  test('of a selected glider shows it moving, and nothing beside it', async () => {
    const tab = await opened([...GLIDER, ...named('Block', 0, 7)]);
    const { x, y } = await tab.do(({ board }) => board.ask('bounds'));
    const selection = { x, y, width: 3, height: 3 };
    tab.editor.ui.patch({ selection });
    const glider = new Set(within(await tab.cells(), selection));
    const { panels, framing } = await stripOf(tab);
    expect(panels.map((panel) => shownIn(panel, framing))).toEqual(
      [0, 1, 2, 3, 4].map((age) => sorted(naiveRun(glider, tab.ui.info.rule, PLANE, age))),
    );
  });
});

test('a long exposure colours each cell by when it was last alive, and its key is true', async () => {
  await fc.assert(
    fc.asyncProperty(anySoup, fc.nat(5), fc.integer({ min: 1, max: 60 }), async (soup, from, span) => {
      const { tab, cellsAt } = await openedSoup(soup);
      const to = from + span;
      const lastAlive = {};
      for (let generation = from; generation <= to; generation++)
        for (const cell of cellsAt(generation)) lastAlive[cell] = generation;
      const deaths = Object.values(lastAlive)
        .filter((generation) => generation < to)
        .toSorted((a, b) => a - b);
      fc.pre(deaths.length > 0);
      const { panels, exposed } = await exposureOf(tab, { area: 'pattern', from: String(from), to: String(to) });
      const values = valuesIn(panels[0].picture);
      expect(sorted(Object.keys(values))).toEqual(sorted(Object.keys(lastAlive)));
      const inOrder = Object.keys(lastAlive).toSorted((a, b) => lastAlive[a] - lastAlive[b]);
      for (const [i, cell] of inOrder.slice(1).entries()) {
        const before = inOrder[i];
        if (lastAlive[cell] === lastAlive[before]) expect(values[cell]).toBe(values[before]);
        else expect(values[cell]).toBeGreaterThanOrEqual(values[before]);
      }
      expect(sorted(inOrder.filter((cell) => values[cell] === 255))).toEqual(sorted(cellsAt(to)));
      expect(exposed.scale).toEqual({ earliest: BigInt(deaths[0]), median: BigInt(deaths[deaths.length >> 1]) });
    }),
    { numRuns: 20 },
  );
  await expect(exposureOf(await opened(GLIDER), { to: '60001' })).rejects.toThrow('at most 60,000 generations');
});

describe('the population', () => {
  const without = (cells, others) => [...cells].filter((cell) => !others.has(cell)).length;

  test('has its births and deaths in the table, and its peak in the summary', async () => {
    await fc.assert(
      fc.asyncProperty(anySoup, fc.nat(5), fc.integer({ min: 1, max: 40 }), async (soup, from, span) => {
        const { tab, cellsAt } = await openedSoup(soup);
        const table = await populationOf(tab, { from: String(from), to: String(from + span) });
        const generations = Array.from({ length: span + 1 }, (_, i) => from + i);
        const changesAt = (at) =>
          at === from ? ['', ''] : [without(cellsAt(at), cellsAt(at - 1)), without(cellsAt(at - 1), cellsAt(at))];
        const lines = generations.map((at) => `${[at, cellsAt(at).size, ...changesAt(at)].join()}\n`);
        expect(csvOf(table)).toBe(`generation,population,births,deaths\n${lines.join('')}`);
        const most = Math.max(...generations.map((at) => cellsAt(at).size));
        const peakAt = generations.find((at) => cellsAt(at).size === most);
        expect(describePopulation(table)).toMatch(
          new RegExp(`^Generations ${from} to ${from + span}. The most is ${most} cells?, at generation ${peakAt}.$`),
        );
        const [born, died] = changesAt(from + 1);
        expect(describeRow(table.rows[1])).toMatch(
          new RegExp(`^Generation ${from + 1}: ${cellsAt(from + 1).size} cells?, ${born} born, ${died} died$`),
        );
      }),
      { numRuns: 20 },
    );
  });

  test('of a long stretch is counted at intervals, each row against the generation just before it', async () => {
    const tab = await opened(named('Pulsar'));
    const cellsAt = await referenceRun(tab);
    const table = await populationOf(tab, { to: '10001' });
    expect(describePopulation(table)).toBe(
      "Generations 0 to 10,001, counted every 2. The most counted is 72 cells, at generation 2. A row's births and deaths are those of its own generation.",
    );
    for (const { generation, population, births } of [table.rows[1], table.rows[2], table.rows.at(-1)]) {
      const phase = 3 + Number(generation % 3n);
      expect([population, births]).toEqual(
        [cellsAt(phase).size, without(cellsAt(phase), cellsAt(phase - 1))].map(BigInt),
      );
    }
  });

  test('covers the run so far, and counts painted cells as born', async () => {
    const tab = await TestEditor.blank();
    await tab.drawRow(3, 5, 3);
    await tab.key('s', 's');
    await tab.drawRow(20, 21, 20);
    await tab.key('s');
    expect(
      csvOf(await populationOf(tab))
        .split('\n')
        .slice(1, -1),
    ).toEqual(['0,3,,', '1,3,2,2', '2,5,4,2', '3,3,2,4']);
  });

  test('is charted against round numbers that lie within the axis', () => {
    fc.assert(
      fc.property(
        fc.bigInt(0n, 10n ** 30n),
        fc.bigInt(1n, 10n ** 20n),
        fc.integer({ min: 5, max: 10 }),
        (low, span, most) => {
          const ticks = ticksBetween(low, low + span, most);
          const step = ticks[1] - ticks[0];
          expect(String(step)).toMatch(/^[125]0*$/);
          expect(ticks.length).toBeLessThanOrEqual(most + 1);
          expect(ticks.filter((tick) => tick < low || tick > low + span || tick % step !== 0n)).toEqual([]);
        },
      ),
    );
  });
});

describe('a worksheet', () => {
  const sheetOf = (tab, steps = 3) =>
    withExport(tab, {}, ({ source, call }) =>
      call('worksheet', { run: source.run.bytes, selection: source.selection, steps }),
    );

  test.each([
    ['a pattern', 'B3/S23', false, PLANE],
    ['a selection among other cells', 'B3/S23', true, PLANE],
    ['a small torus', 'B3/S23:T12,10', false, bounded(12, 10, true)],
  ])('of %s has answers that follow from the sheet alone', async (_, rule, selects, edges) => {
    const tab = await opened(soupOf(5, 12, 10, 0.45), rule);
    const bounds = await tab.do(({ board }) => board.ask('bounds'));
    const part = selects ? { ...bounds, width: 5, height: 5 } : bounds;
    if (selects) tab.editor.ui.patch({ selection: part });
    const first = new Set(within(await tab.cells(), part));
    const { board, grids } = await sheetOf(tab);
    expect(board).toEqual(edges);
    expect(grids.map(cellsIn)).toEqual(
      [0, 1, 2, 3].map((age) => sorted(naiveRun(first, tab.ui.info.rule, edges, age))),
    );
  });

  test.each([
    [30, bounded(30, 30, true), false],
    [60, PLANE, true],
  ])(
    'of cells at the edge of a torus of %i keeps the edges, or says that it does not',
    async (side, board, ignoresEdges) => {
      const tab = await opened(picture('OOO'), `B3/S23:T${side},${side}`, `#CXRLE Pos=${-side / 2},0`);
      expect(await sheetOf(tab)).toMatchObject({ board, ignoresEdges });
    },
  );

  test('is refused under B0, for an empty board, and for cells that would be too small', async () => {
    await expect(sheetOf(await opened(GLIDER, 'B026/S1'))).rejects.toThrow('B0');
    await expect(sheetOf(await TestEditor.blank())).rejects.toThrow('needs some live cells');
    await expect(sheetOf(await opened(picture('O'.repeat(49))))).rejects.toThrow('at least 51 × 3 cells');
  });

  test.each([
    ['B3/S23', PLANE, 'exactly 3 live neighbours. A live cell stays alive if it has 2 or 3, and otherwise dies.'],
    [
      'B368/S245',
      bounded(9, 9, false),
      '3, 6 or 8 live neighbours. A live cell stays alive if it has 2, 4 or 5, and otherwise dies. Nothing lives beyond the edges.',
    ],
    [
      'B2/S',
      bounded(9, 9, true),
      'Every live cell dies. The edges wrap: the top touches the bottom, and the left touches the right.',
    ],
    ['B2/S34H', PLANE, 'before it. The rule is B2/S34H.'],
    ['B3/S23-a', PLANE, 'before it. The rule is B3/S23-a.'],
  ])('under %s says what to do', (rule, board, ending) => {
    expect(worksheetInstructions(parseRule(rule), board).slice(-ending.length)).toBe(ending);
  });
});

describe("the picture that the browser's Print is given", () => {
  const watch = (tab) => keepOverview(tab.editor, new AbortController().signal);

  test('has the cells that are out of view too, soon after every change', async () => {
    const tab = await opened(R_PENTOMINO);
    const latest = watch(tab);
    await tab.do(({ playback }) => playback.driveTo(300n));
    await tab.wait(1000);
    expect(within(await tab.cells(), tab.editor.viewport.visible).length).toBeLessThan(tab.population);
    expect([cellsIn(latest()), latest().generation, latest().isWhole]).toEqual([await tab.cells(), 300n, true]);
    const { x, y } = tab.editor.viewport.centre;
    await tab.drawRow(x, x + 4, y);
    await tab.wait(1000);
    expect(cellsIn(latest())).toEqual(await tab.cells());
  });

  test('is of the generation on screen while a pattern that is all in view runs', async () => {
    const tab = await opened(R_PENTOMINO);
    const latest = watch(tab);
    await tab.key(' ');
    await tab.tick(6);
    expect([latest().generation, cellsIn(latest()), latest().isWhole]).toEqual([
      BigInt(tab.generation),
      await tab.cells(),
      true,
    ]);
  });

  test('is the one on screen if that is whole, and never that of an earlier board', async () => {
    const tab = await TestEditor.blank();
    const latest = watch(tab);
    await tab.drawRow(3, 5, 3);
    expect([cellsIn(latest()), latest().area, latest().isWhole]).toEqual([
      row(3, 5, 3),
      { x: 0, y: 0, width: 60, height: 40 },
      true,
    ]);
    await tab.openText(rleOf(GLIDER));
    await tab.wait(1000);
    await tab.openText(rleOf(named('Block')));
    expect(cellsIn(latest())).toEqual(await tab.cells());
  });
});
