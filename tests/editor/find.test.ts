import { expect, test, vi } from 'vitest';
import { setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

/** A blank board, with Find's `search`. */
async function blankWithFind() {
  const tab = await TestEditor.blank();
  return Object.assign(tab, { search: await tab.finder() });
}

const labelsFor = (tab, text) => tab.search(text).map(({ label }) => label);
const take = (tab, text) => tab.do(tab.search(text)[0].run);

const FIRST_FOR = {
  torus: 'Board: Torus',
  klein: 'Board: Klein bottle',
  sphere: 'Board: Sphere',
  cylinder: 'Board: Endless tube',
  export: 'Export',
  download: 'Save or copy',
  'export gif': 'Export a GIF',
  import: 'Open a file',
  load: 'Open a file',
  speed: 'Speed: Max',
  faster: 'Speed: 24 gen/s',
  'slow down': 'Speed: 6 gen/s',
  'max speed': 'Speed: Max',
  sparse: 'Density: 10%',
  surprise: 'Surprise me',
  'rule file': 'Open a rule file',
  lwss: 'Lightweight spaceship',
  MWSS: 'Middleweight spaceship',
  hwss: 'Heavyweight spaceship',
  gun: 'Gosper glider gun',
  random: 'Randomize',
  soup: 'Soup hunt',
  new: 'Clear',
  stop: 'Play or pause',
  settings: 'Look',
  'dark mode': 'Look',
  screenshot: 'Export a picture',
  video: 'Export a video',
  worksheet: 'Print a worksheet',
  csv: 'Population chart',
  fullscreen: 'Present',
  'full screen': 'Present',
  backup: 'Back up everything',
  embed: 'Share a link',
  rule: 'Rule',
  'rule 110': 'W110',
  life: "Conway's Life",
  'day and night': 'Day & Night',
  'B3/S23:T40,30': "Conway's Life: Torus, 40 × 30",
  'Bugs:T200,200': 'Bugs: Torus, 200 × 200',
  "brian's brain:K50*,40": "Brian's Brain: Klein bottle, 50 × 40",
};

test('the words that people type lead to the right thing first', async () => {
  const tab = await blankWithFind();
  const firsts = Object.keys(FIRST_FOR).map((search) => [search, labelsFor(tab, search)[0]]);
  expect(Object.fromEntries(firsts)).toEqual(FIRST_FOR);
  expect(labelsFor(tab, 'export')).toEqual(expect.arrayContaining(['Save or copy', 'Back up everything']));
  expect(labelsFor(tab, 'speed').slice(0, 3)).toEqual(['Speed: Max', 'Speed: 6 gen/s', 'Speed: 24 gen/s']);
  expect(labelsFor(tab, 'torus')).toContain('Wrap');
});

test('no two results of a search have the same kind and label', async () => {
  const tab = await blankWithFind();
  for (const speed of [1, 12, 61]) {
    tab.editor.settings.setState({ speed });
    for (const search of [...Object.keys(FIRST_FOR), 'e']) {
      const lines = tab.search(search).map(({ kind, label }) => `${kind} ${label}`);
      expect(lines).toEqual([...new Set(lines)]);
    }
  }
});

test('a slider takes a number, and says which numbers it takes', async () => {
  const tab = await blankWithFind();
  for (const search of ['speed 30', 'density 45%', 'cell size 8']) await take(tab, search);
  expect(tab.editor.settings.getState()).toMatchObject({ speed: 30, density: 45, cellSize: 8 });
  expect(tab.search('speed 500')[0].whyUnavailable).toBe('From 1 to 60');
});

test('a kind of edges is given to the board as it is, and a rule file is asked for', async () => {
  const tab = await blankWithFind();
  await tab.drawRow(3, 9, 3);
  await take(tab, 'klein');
  expect([tab.size, tab.ui.info.board.twist.kind, tab.population]).toEqual(['60 × 40', 'klein', 7]);
  await take(tab, 'sphere');
  expect([tab.size, tab.ui.info.board.twist.kind, tab.population]).toEqual(['60 × 60', 'sphere', 7]);
  await take(tab, 'torus');
  expect(tab.ui.info.board).toEqual({ kind: 'bounded', width: 60, height: 60, wrap: true });
  tab.editor.screenHooks.chooseFile = vi.fn();
  await take(tab, 'rule file');
  expect(tab.editor.screenHooks.chooseFile).toHaveBeenCalledOnce();
});

test('a rule with a grid sets both, and a bad grid says why', async () => {
  const tab = await blankWithFind();
  await take(tab, 'B36/S23:T40,30');
  expect([tab.ui.info.rule.text, tab.size, tab.ui.info.board.wrap]).toEqual(['B36/S23', '40 × 30', true]);
  await take(tab, 'Bugs:P200,200');
  expect([tab.ui.info.rule.range, tab.size, tab.ui.info.board.wrap]).toEqual([5, '200 × 200', false]);
  expect(tab.search('Life:X4')[0].whyUnavailable).toContain('write P, T, K, C or S');
  expect(tab.search('Bugs:K40*,30')[0].whyUnavailable).toContain('runs only on the plane');
});
