import { readFileSync } from 'node:fs';
import { App, expect, GLIDER_RLE, PHONE, row, test } from './app.ts';

const put = (page, records) =>
  page.evaluate(
    (all) =>
      new Promise((resolve) => {
        indexedDB.open('lifecanvas.boards').onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction(['summaries', 'cells'], 'readwrite');
          for (const { id, summary, cells } of all) {
            transaction.objectStore('summaries').put({ ...summary, thumbnail: Uint8Array.from(summary.thumbnail) }, id);
            transaction.objectStore('cells').put(Uint8Array.from(cells), id);
          }
          transaction.oncomplete = () => resolve(database.close());
        };
      }),
    records,
  );
const stored = (name) => readFileSync(`tests/fixtures/stored/${name}`);
const RECORD = {
  id: 'old',
  summary: JSON.parse(String(stored('summary-v1.json'))),
  cells: [...stored('board-v1.bin')],
};
const OPENED = {
  summary: { ...JSON.parse(String(stored('summary-v2.json'))), origin: 'opened' },
  cells: [...stored('board-v2.bin')],
};

test('cells, rule, board, generation, view and settings come back paused', async ({ app, page }) => {
  await app.openFile(GLIDER_RLE.replace('B3/', 'B36/'));
  await app.expectStat('population', 5);
  await app.slider('Cell size').fill('12');
  await app.drag(
    [
      [9, 9],
      [14, 12],
    ],
    { button: 'middle' },
  );
  await app.goTo('+8');
  await app.expectStat('generation', 8);
  await app.drag([[5, 5]]);
  await app.stored(6);
  const cells = await app.cells();
  await app.slider('Density').fill('40');
  await page.reload();
  await app.expectCells(cells);
  await app.expectStat('generation', 8);
  await expect(app.button('Play')).toBeVisible();
  await expect(app.slider('Density')).toHaveValue('40');
  await expect(app.button('Rule: HighLife')).toBeVisible();
});

test('a stroke survives a reload that comes before IndexedDB has it', async ({ app, page }) => {
  await app.clear();
  await app.stored(0);
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await app.drag([
    [3, 3],
    [9, 3],
  ]);
  await page.reload();
  await app.expectCells(row(3, 9, 3));
});

test('two tabs each keep their own work', async ({ app, context, site }) => {
  await app.clear();
  await app.drag([
    [3, 3],
    [5, 3],
  ]);
  await app.stored(3);
  const second = await new App(await context.newPage()).open(site);
  await second.drag([
    [3, 9],
    [9, 9],
  ]);
  await second.stored(10);
  await app.drag([
    [3, 20],
    [4, 20],
  ]);
  await app.stored(5);
  for (const [tab, cells] of [
    [app, row(3, 4, 20)],
    [second, row(3, 9, 9)],
  ]) {
    await tab.page.bringToFront();
    await tab.page.reload();
    await tab.expectCells([...row(3, 5, 3), ...cells]);
  }
});

test('opening a file leaves the last board in the list, and named boards outlast pruning', async ({ app, page }) => {
  await put(
    page,
    Array.from({ length: 25 }, (_, i) => ({
      ...OPENED,
      id: `r${i}`,
      summary: { ...OPENED.summary, savedAt: i + 1, kept: i === 0, name: `Board ${i}` },
    })),
  );
  await app.clear();
  await app.drag([
    [3, 3],
    [9, 3],
  ]);
  await app.openFile(GLIDER_RLE);
  await app.expectStat('population', 5);
  await app.fromMenu('Boards');
  await page.getByLabel('Name this board').fill('Mine');
  await app.press('Enter');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(22);
  await expect(page.locator('.lc-brand')).toContainText('Mine');
  await expect(page.getByRole('button', { name: /^Board 0/ })).toBeVisible();
  await app.button('Delete Mine').dblclick();
  await expect(page.getByRole('button', { name: /^Mine/ })).toBeVisible();
  await app.button('Delete Mine').click();
  await app.button('Really delete').click();
  await expect(page.getByRole('dialog')).toContainText('Mine is open, so it stays');
  await expect(page.getByRole('dialog')).toBeFocused();
  await page.getByRole('button', { name: /7 cells/ }).click();
  await app.expectCells(row(3, 9, 3));
});

test('work stays in the list when cells are dropped, and when a filled selection is cleared', async ({ app }) => {
  await app.clear();
  await app.drag([
    [0, 3],
    [77, 3],
  ]);
  await app.stored(78);
  await app.picker('Board').selectOption('Classic 60 × 40');
  await app.stored(60);
  await app.stored(78);

  await app.clear();
  await app.press('Control+a');
  await app.button('Random fill').click();
  await expect(app.stat('population')).not.toHaveText('0');
  const filled = await app.stat('population').textContent();
  await app.stored(filled);
  await app.clear();
  await app.stored(0);
  await app.stored(filled);
});

for (const [cause, sabotage] of [
  [
    'full',
    () =>
      (IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError');
      }),
  ],
  [
    'blocked',
    () =>
      ['indexedDB', 'localStorage', 'sessionStorage'].forEach((name) =>
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('', 'SecurityError');
          },
        }),
      ),
  ],
]) {
  test(`storage that is ${String(cause)} gives one notice, and the app goes on`, async ({ page, site }) => {
    await page.addInitScript(sabotage);
    const app = await new App(page).open(site);
    await app.clear();
    await expect(page.getByRole('alert')).toContainText(cause);
    await app.button('Dismiss').click();
    await app.drag([
      [3, 3],
      [5, 3],
    ]);
    await app.press('g', 's');
    await app.expectCells(['4,2', '4,3', '4,4']);
    await expect(page.getByRole('alert')).toBeHidden();
    expect(app.problems).toEqual([]);
  });
}

test('a stored board of version 1 opens', async ({ app, context, site }) => {
  await put(app.page, [RECORD]);
  await (await new App(await context.newPage()).open(site)).expectStat('generation', '5,000,000,000');
});

test('a damaged board is reported and kept, and the visit starts with the welcome', async ({ app, context, site }) => {
  await put(app.page, [{ ...RECORD, cells: RECORD.cells.with(200, 99) }]);
  const later = await new App(await context.newPage()).open(site);
  await expect(later.page.getByRole('alert')).toContainText('damaged');
  await later.expectCells(await app.cells());
  await later.fromMenu('Boards');
  await expect(later.page.getByRole('dialog').getByRole('listitem')).toContainText(['did not open']);
});

test('a link opens the exact board in a fresh profile at another size', async ({ app, browser }) => {
  await app.press('r', 'w', 's', 's');
  await app.expectStat('generation', 2);
  const [link, rle] = [await app.link(), await app.savedRle()];
  const phone = await new App(await browser.newPage(PHONE)).open(link);
  await phone.expectStat('dimensions', '78 × 55');
  expect(await phone.savedRle()).toBe(rle);
  await phone.page.close();
});

test('a cut-off link says so, and a board too large for a link offers a file', async ({ app, page }) => {
  const link = await app.link();
  await app.clear();
  await page.goto(link.slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('cut off');
  await app.expectStat('population', 0);

  await app.openFile('x = 0, y = 0, rule = B3/S23:T900,900\n!');
  await app.expectStat('dimensions', '900 × 900');
  await app.button('Randomize').click();
  await app.button('Share').click();
  await expect(page.getByRole('dialog')).toContainText('too large for a link');
  await app.button('Save a file').click();
  await expect(app.picker('Format')).toBeVisible();
});
