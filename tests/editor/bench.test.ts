import { describe, expect, test } from 'vitest';
import { placeCollision } from '../../src/features/construction/model/try-every-way.ts';
import { createForecastStore, startForecasting } from '../../src/features/construction/model/forecasting.ts';
import { studioForecastRequest } from '../../src/features/construction/model/studio-forecast-request.ts';
import { measure } from '../../src/features/objects/model/measuring.ts';
import { mirrorAbout } from '../../src/features/construction/model/mirrors.ts';
import { forecastInWords } from '../../src/features/construction/model/descriptions.ts';
import { aged } from '../../src/features/library/model/place-cells.ts';
import { LIBRARY } from '../../src/features/library/model/entries.ts';
import { GALLERY } from '../../src/features/rules/model/gallery.ts';
import { readPattern, census } from '../../src/core.ts';
import { patternOf } from '../../src/life/pattern/builder.ts';
import { ORIENTATIONS } from '../../src/analysis/symmetries.ts';
import { named } from '../support/life.ts';
import { setOf, sorted } from '../support/naive.ts';
import { cellsAre, row, setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

const listed = (...lists) => sorted(setOf(lists.flat()));

async function tabWith(...lists) {
  const tab = await TestEditor.blank();
  await tab.do(({ board }) => board.edit({ kind: 'stamp', cells: patternOf(lists.flat()) }));
  return tab;
}

describe('the forecast', () => {
  async function forecasting(...lists) {
    const tab = await tabWith(...lists);
    const store = createForecastStore();
    const stop = startForecasting({ ...tab.editor, forecast: store }, () => studioForecastRequest(tab.editor));
    const line = async () => {
      await tab.settle();
      const forecast = store.getState();
      return forecast && forecastInWords(forecast).line;
    };
    return { tab, store, line, stop };
  }

  test('a ship that misses everything on a wrapped board leaves no more than a lap of trail', async () => {
    const { tab, store, line } = await forecasting();
    await tab.key('9');
    await tab.pointer('move', [11, 11]);
    expect(await line()).toBe('Misses everything');
    const { path, generationsChecked } = store.getState();
    expect(generationsChecked).toBe(2000);
    expect(path.root.population).toBeLessThan(40 * 5);
  });

  test('follows the pointer, the keys and the board, changes no cell, and can be switched off', async () => {
    const { tab, line } = await forecasting(named('Eater 1', 21, 21));
    await tab.key('w', '9');
    await tab.pointer('move', [11, 11]);
    expect(await line()).toBe('Eaten at generation 31; the eater survives');
    await tab.wait(250);
    expect(tab.editor.live.getState().announcement).toBe(await line());
    await tab.key('>');
    expect(await line()).toBe('Eaten at generation 30; the eater survives');
    await tab.key('s');
    expect(await line()).toBe('Eaten at generation 31; the eater survives');
    await tab.key('Shift+ArrowRight', 'Shift+ArrowRight');
    expect(await line()).toBe('Makes a block');
    expect(await tab.cells()).toEqual(listed(named('Eater 1', 21, 21)));
    await tab.click('forecast');
    expect(await line()).toBeNull();
    await tab.reload();
    expect(tab.editor.settings.getState().forecast).toBe(false);
  });

  test('is for a selection once it has moved, and until the board runs', async () => {
    const { tab, line } = await forecasting(named('Eater 1', 21, 21), named('Glider', 5, 10));
    await tab.select(5, 10, 7, 12);
    expect(await line()).toBeNull();
    await tab.pointer('down', [6, 11]);
    await tab.pointer('move', [11, 11]);
    expect(await line()).toBe('Eaten at generation 31; the eater survives');
    await tab.pointer('up', [11, 11]);
    expect(await line()).toBe('Eaten at generation 31; the eater survives');
    await tab.play(2);
    expect(await line()).toBeNull();
  });

  test('counts the cells that a moved selection lies over', async () => {
    const { tab, line } = await forecasting(named('Block', 39, 19), named('Blinker', 19, 20));
    await tab.select(17, 17, 23, 23);
    await tab.drag([
      [20, 20],
      [40, 20],
    ]);
    expect(await line()).toBe('Destroys a block, and leaves nothing');
  });

  test('keeps up with a running board, and leaves nothing behind', async () => {
    const { tab, store, stop } = await forecasting(named('Blinker', 3, 3));
    await tab.key('1', ' ');
    await tab.tick(12);
    expect(Number(store.getState().generation)).toBeGreaterThan(6);
    await tab.do(stop);
    await tab.tick(6);
    expect(store.getState()).toBeNull();
  });
});

describe('a stamp', () => {
  test('is nudged and stepped either way, lands where it is shown, and then follows the pointer again', async () => {
    const tab = await TestEditor.blank();
    await tab.key('9');
    await tab.pointer('move', [11, 11]);
    await tab.key('ArrowRight', 'ArrowDown', '>', '>', '>', '<', 'Shift+Enter');
    expect(await tab.cells()).toEqual(listed(aged(named('Glider', 11, 11), 2)));
    await tab.key('Mod+z', '9');
    await tab.key('<');
    await tab.drag([[11, 11]], { shift: true });
    expect(await tab.cells()).toEqual(listed(aged(named('Glider', 9, 9), 3)));
    await tab.drag([[30, 30]]);
    expect(await tab.cells()).toContain('30,30');
  });

  test('that is being aimed is only carried by a finger', async () => {
    const tab = await TestEditor.blank();
    await tab.key('1');
    await tab.click('aim');
    await tab.drag(
      [
        [5, 5],
        [9, 9],
      ],
      { kind: 'touch' },
    );
    expect(tab.population).toBe(0);
    await tab.key('ArrowLeft', 'Enter');
    expect(await tab.cells()).toEqual(cellsAre(row(7, 8, 8), row(7, 8, 9)));
  });

  test.each([
    ['pasteXor', cellsAre('3,5', '6,5', row(4, 5, 4))],
    ['pasteCopy', cellsAre(row(3, 6, 5), row(4, 5, 4))],
    ['pasteAnd', row(3, 6, 5)],
  ])('under %s outlasts a reload', async (command, expected) => {
    const tab = await TestEditor.blank();
    await tab.drawRow(3, 6, 5);
    await tab.click(command);
    await tab.key('1');
    await tab.drag([[5, 5]]);
    expect(await tab.cells()).toEqual(expected);
    await tab.reload();
    expect(await tab.cells()).toEqual(expected);
  });
});

describe('Try every way', () => {
  test('offers a spaceship the collisions with what was selected, and places the chosen one', async () => {
    const tab = await tabWith(named('Block', 30, 20), named('Glider', 10, 20));
    await tab.select(8, 18, 14, 24);
    await tab.key('9', 'x', 'a');
    const pond = tab.ui.panel.collisions.results.find(({ objects }) => objects[0]?.name === 'pond');
    await tab.do((editor) => placeCollision(editor, pond.collisions[0]));
    expect([tab.ui.panel, tab.ui.stamp]).toEqual([null, null]);
    await tab.do(({ playback }) => playback.goTo('60'));
    expect(tab.population).toBe(8 + 4);
  });

  test('places a way whole whatever the paste mode, or not at all', async () => {
    const tab = await tabWith(named('Block', 1, 30));
    await tab.click('pasteAnd');
    await tab.key('w', '9', 'a');
    await tab.do((editor) => placeCollision(editor, tab.ui.panel.collisions.results[0].collisions[0]));
    expect([tab.population, tab.toast]).toEqual([4, expect.stringContaining('beyond the edge')]);
    await tab.key('x', 'a');
    await tab.do((editor) => placeCollision(editor, tab.ui.panel.collisions.results[0].collisions[0]));
    expect(tab.population).toBe(9);
  });

  test('names what it cannot do', async () => {
    const tab = await tabWith(named('Block', 30, 20));
    await tab.withFiles((files) => files.pasteText('x = 3, y = 3\nb2o$2o$bo!'));
    await tab.key('a');
    expect(tab.notice).toContain('this stamp is none of them');
  });

  describe('takes its complaint back', () => {
    async function keepingPace() {
      const tab = await tabWith(named('Glider', 30, 20));
      await tab.key('9', 'a');
      expect(tab.notice).toContain('keep pace');
      return tab;
    }

    test.each([
      ['another stamp', (tab) => tab.key('1')],
      ['a turn of the stamp', (tab) => tab.key('r')],
      ['a new selection', (tab) => tab.key('Mod+a')],
      ['a step', (tab) => tab.key('s')],
      ['a run', (tab) => tab.play(2)],
    ])('after %s', async (_, act) => {
      const tab = await keepingPace();
      await act(tab);
      expect(tab.ui.notice).toBeNull();
    });

    test('after a try that works, and not when the stamp is only moved', async () => {
      const tab = await tabWith(named('Glider', 30, 20), named('Block', 5, 30));
      await tab.key('9', 'a');
      await tab.pointer('move', [5, 25]);
      expect(tab.notice).toContain('keep pace');
      await tab.key('a');
      expect([tab.ui.notice, tab.ui.panel.kind]).toEqual([null, 'ways']);
    });

    test('after the view has moved, if it was about the view', async () => {
      const tab = await TestEditor.blank();
      await tab.chooseBoard('infinite');
      await tab.key('9', 'a');
      expect(tab.notice).toContain('nothing in view');
      await tab.key('-');
      expect(tab.ui.notice).toBeNull();
    });

    test('and leaves a notice that has taken its place', async () => {
      const tab = await keepingPace();
      await tab.do(({ messages }) => messages.notify('Something else'));
      await tab.key('r');
      expect(tab.notice).toBe('Something else');
    });
  });
});

describe('a selection', () => {
  const [GLIDER, BLINKER] = [named('Glider', 10, 10), named('Blinker', 30, 30)];

  test('is advanced alone, however fast the key is pressed, or all but it is', async () => {
    const tab = await tabWith(GLIDER, BLINKER);
    await tab.select(10, 10, 12, 12);
    await tab.do(({ commands }) => [1, 2, 3, 4, 5].forEach(() => commands.run('stepSelection')));
    expect([await tab.cells(), tab.generation]).toEqual([listed(aged(GLIDER, 5), BLINKER), 0]);
    await tab.click('stepOutside');
    expect(await tab.cells()).toEqual(listed(aged(GLIDER, 5), aged(BLINKER, 1)));
    await tab.key('Mod+z', 'Mod+z');
    expect(await tab.cells()).toEqual(listed(aged(GLIDER, 4), BLINKER));
  });

  test('widens round a wrapped edge, and says so when it cannot', async () => {
    const tab = await tabWith(named('Blinker', 30, 0));
    await tab.select(28, 0, 33, 3);
    await tab.key('Shift+s', 'Shift+s');
    expect(await tab.cells()).toEqual(row(30, 32, 0));
    await tab.key('d');
    await tab.drawRow(30, 31, 20);
    await tab.select(28, 0, 33, 3);
    await tab.key('Shift+s');
    expect(tab.toast).toContain('left the selection');
  });

  test('is shrunk to fit and inverted', async () => {
    const tab = await tabWith(GLIDER, BLINKER);
    await tab.select(5, 5, 20, 20);
    await tab.click('shrink');
    expect(tab.ui.selection).toEqual({ x: 10, y: 10, width: 3, height: 3 });
    await tab.click('invert');
    expect(await tab.cells()).toEqual(cellsAre('10,10', '12,10', '10,11', '11,11', listed(BLINKER)));
  });

  test('that is inverted to nothing leaves the drawing in Boards', async () => {
    const tab = await tabWith(named('Block', 4, 4));
    await tab.wait(2000);
    await tab.select(4, 4, 5, 5);
    await tab.click('invert');
    await tab.wait(2000);
    expect(tab.profile.populations).toContain(4);
  });

  const moved = (points, dx, dy) => points.map(({ x, y }) => ({ x: x + dx, y: y + dy }));
  test.each([
    ['In the same lane, and one is 30 generations behind.', aged(GLIDER, 30)],
    ['7 lanes apart, and one is 15 generations behind.', aged(moved(GLIDER, 7, 0), 1)],
    ['Their lanes cross. They get there together.', moved(GLIDER.map(ORIENTATIONS[4]), 40, 0)],
    [
      'Their lanes cross. One gets there 3 generations before the other.',
      aged(moved(GLIDER.map(ORIENTATIONS[4]), 40, 0), 3),
    ],
    ['Select exactly two gliders, or other spaceships. This selection has 1.', BLINKER],
  ])('of gliders is told: %s', async (text, other) => {
    const tab = await tabWith(GLIDER, other);
    await tab.key('Mod+a');
    await tab.click('spacing');
    expect(tab.notice).toBe(text);
  });
});

describe('symmetry', () => {
  test('draws and erases every image as one Undo, by pointer and by keyboard', async () => {
    const tab = await TestEditor.blank();
    await tab.click('mirrorBoth');
    await tab.drawRow(3, 4, 5);
    const images = cellsAre(row(3, 4, 5), row(55, 56, 5), row(3, 4, 34), row(55, 56, 34));
    expect(await tab.cells()).toEqual(images);
    await tab.drag([[55, 34]]);
    expect(tab.population).toBe(4);
    await tab.key('Mod+z', 'k', 'Enter');
    expect(tab.population).toBe(12);
    await tab.chooseBoard('infinite');
    expect(tab.ui.mirror).toBeNull();
  });

  test.each([
    ['across', 2, 2],
    ['half', 2, 2],
    ['round', 4, 6],
    ['all', 8, 12],
  ] as const)('"%s" gives whole cells: %i on squares and %i on hexagons', (kind, ...counts) => {
    for (const [hexagonal, count] of counts.entries()) {
      const { images } = mirrorAbout({ x: -3, y: 2, width: 10, height: 7 }, kind, hexagonal === 1);
      const cells = images({ x: 9, y: 7 });
      expect(listed(cells)).toHaveLength(count);
      expect(cells.every(({ x, y }) => Number.isInteger(x) && Number.isInteger(y))).toBe(true);
      for (const cell of cells) expect(listed(images(cell))).toEqual(listed(cells));
    }
  });
});

describe('Find', () => {
  test('finds every command, pattern and rule by its name', async () => {
    const tab = await TestEditor.open();
    const search = await tab.finder();
    const finds = (name) => search(name).some(({ label }) => label.startsWith(name));
    const byKey = [
      'cursorMove',
      'stepPhase',
      'stepSize',
      'stepThroughLibrary',
      'nextPaintState',
      'pick',
      'numberedPaintState',
      'find',
      'controls',
    ];
    // These four are buttons and keys that stand for other commands, or for Find itself.
    const aliases = ['lookCloser', 'lookAtAll', 'wholeBoard', 'findForSelection'];
    const commands = tab.editor.commands.all.filter(({ name }) => ![...byKey, ...aliases].includes(name));
    const names = [
      ...commands.map(({ label }) => label),
      ...[...LIBRARY, ...GALLERY.flatMap(({ cards }) => cards)].map(({ name }) => name),
    ];
    expect(names.filter((name) => !finds(name))).toEqual([]);
  });

  test('puts the closest first, takes a rule string, and says what a command lacks', async () => {
    const tab = await TestEditor.blank();
    const find = await tab.finder();
    const first = (search) => find(search)[0];
    await tab.do(first('GLIDER').run);
    expect(tab.ui.stamp.name).toBe('Glider');
    await tab.do(first('23/368').run);
    expect(tab.ui.info.rule.text).toBe('B368/S23');
    await tab.do(first('double step').run);
    expect(tab.ui.stepPower).toBe(1);
    expect(['dark', 'infinite', "bosco's rule", 'bosco'].map((search) => first(search).label)).toEqual([
      'Look',
      'Board: Infinite',
      'Bugs',
      'Bugs',
    ]);
    expect(first('b3/s9').whyUnavailable).toContain('8 neighbours');
    expect(first('invert').whyUnavailable).toBe('Select a rectangle first');
  });
});

test.each([
  ['Pulsar', ['Period: 3', 'Heat: 42.67', 'Box: 15 × 15', 'Greatest rule: B3578/S023678']],
  ['Pentadecathlon', ['Box: 16 × 9']],
  ['Glider', ['Speed: c/4', 'Mod: 2', 'apgcode: xq4_153']],
  ['Blinker puffer 1', ['Period: 8', 'Speed: c/2']],
])('a forum post about the %s has its facts, and opens as the same object', async (name, lines) => {
  const tab = await tabWith(named(name, 20, 10));
  await tab.key('i');
  const { post } = await tab.do((editor) => measure(editor, tab.census.objects[0], new AbortController().signal));
  expect(post.split('\n')).toEqual(expect.arrayContaining([...lines, '[code]', '[/code]']));
  const pasted = await readPattern(post);
  expect([(await census(pasted))[0].name.toLowerCase(), pasted.notices]).toEqual([name.toLowerCase(), []]);
  await tab.withFiles((files) => files.pasteText(post));
  expect([tab.ui.dialog, tab.toast]).toEqual([null, 'Pasted as a stamp']);
});
