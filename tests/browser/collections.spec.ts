import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { serve } from '../support/serve.mjs';
import { App, expect, PHONE, test } from './app.ts';
import { violations } from './axe.ts';

const rowsOf = (count) =>
  Array.from({ length: count }, (_, i) => [
    `${i % 2 ? 'odd' : 'even'}/row${i + 2}.rle`,
    `#N Row ${i + 2}\nx = 0, y = 0\n${i + 2}o!`,
  ]);
const zipOf = (files) => zipSync(Object.fromEntries(files.map(([path, text]) => [path, Buffer.from(text)])));
const cardsOf = (page) => page.locator('.lc-library-card');

function folderOf(testInfo, files) {
  const folder = testInfo.outputPath('Rows');
  for (const [path, text] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

test('a long list keeps few cards in the page, outlasts a reload, and Watch returns to its place', async ({
  app,
  page,
}) => {
  await app.openFile(zipOf([...rowsOf(400), ['bad.rle', 'x = 1, y = 1, rule = B9\n<b>o</b>!']]), 'rows.zip');
  await expect(page.getByRole('dialog')).toContainText('with 400 patterns. 1 more could not be read.');
  await page.getByText('Left out: 1 pattern').click();
  await expect(page.getByText(/^bad\.rle: .*not 9/)).toBeVisible();
  expect(await violations(page)).toEqual([]);

  await page.reload();
  await app.button('Library').click();
  await app.button('rows.zip').click();
  await expect(page.getByText(/^400 patterns/)).toBeVisible();
  await page.locator('.lc-gallery').evaluate((list) => list.scrollTo(0, list.scrollHeight / 2));
  await expect(app.button('Watch Row 2')).toBeHidden();
  expect(await cardsOf(page).count()).toBeLessThan(50);
  const card = cardsOf(page).filter({ hasText: await cardsOf(page).nth(15).locator('strong').textContent() });
  const size = Number(/\d+/.exec(await card.locator('strong').textContent())[0]);
  await app.button(`Watch Row ${size}`).focus();
  const { y } = await card.boundingBox();
  await app.press('Enter');
  await app.button(`${size - 1} of 400: back to the list`).click();
  await expect(app.button(`Watch Row ${size}`)).toBeFocused();
  await expect.poll(async () => Math.abs((await card.boundingBox()).y - y)).toBeLessThan(2);

  await app.press('Enter');
  await expect(page).toHaveTitle(`Row ${size} · LifeCanvas`);
  await app.button('Next pattern').click();
  await app.press('PageDown');
  await expect(page).toHaveTitle(`Row ${size + 2} · LifeCanvas`);
  await app.press('l');
  await expect(app.button(`Watch Row ${size + 2}`)).toBeFocused();
  await expect(app.button(`Watch Row ${size + 2}`)).toBeInViewport();
});

test('Watch counts every card, and passes over one that lacks its rule file', async ({ app, page }) => {
  const lacking = ['even/row2b.rle', '#N Row 2b\nx = 1, y = 1, rule = Absent\nA!'];
  await app.openFile(zipOf([...rowsOf(20), lacking]), 'rows.zip');
  await expect(page.getByText('Needs the file Absent.rule')).toBeVisible();
  await app.button('Watch Row 2').click();
  await expect(app.button('1 of 21: back to the list')).toBeVisible();
  await app.button('Next pattern').click();
  await expect(app.button('3 of 21: back to the list')).toBeVisible();
});

test('a dropped folder becomes a collection', async ({ app, page }, testInfo) => {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folderOf(testInfo, rowsOf(210))], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  await expect(page.getByRole('dialog')).toContainText('Kept in the Library: Rows, with 210 patterns');
  await app.picker('Folder').selectOption('odd (105)');
  await expect(cardsOf(page).locator('strong')).toContainText(['Row 3', 'Row 5']);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a search that finds nothing leads to a folder, which is renamed and removed', async ({
    app,
    page,
  }, testInfo) => {
    await app.button('Library').tap();
    await page.getByLabel('Search').fill('qqqq');
    await expect(page.getByRole('link')).toContainText(["LifeWiki's archive", 'Golly']);
    expect(await violations(page)).toEqual([]);
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), app.button('Choose a folder').tap()]);
    await chooser.setFiles(folderOf(testInfo, rowsOf(4)));
    await app.button('Rename Rows').tap();
    await page.getByLabel('New name').fill('<i>Mine</i>');
    await app.button('Rename').tap();
    await expect(app.button('<i>Mine</i>')).toBeInViewport();
    await app.button('Watch Row 4').tap();
    await app.button('Previous pattern').tap();
    await expect(page).toHaveTitle('Row 3 · LifeCanvas');
    await app.button('Library').tap();
    await app.button('Delete <i>Mine</i>').tap();
    await app.button('Really delete').tap();
    await expect(app.button('Showpieces')).toHaveAttribute('aria-pressed', 'true');
    await expect(app.button('<i>Mine</i>')).toBeHidden();
  });
});

test("a site's own collection is fetched only when asked for, and only from its own origin", async ({ page }) => {
  const requested = [];
  const offer = (name, url) => `<meta name="lifecanvas-collection" content="${url}" data-name="${name}">`;
  const offers = offer('Club rows', 'icon-512.png') + offer('Elsewhere', 'http://127.0.0.1:9/rows.zip');
  // The zip is served in place of a file that only an installed app asks for.
  const bodies = {
    'index.html': (body) => String(body).replace('</head>', `${offers}</head>`),
    'icon-512.png': () => zipOf(rowsOf(3)),
  };
  const rewrite = (file, body) => {
    requested.push(file);
    return bodies[file]?.(body) ?? body;
  };
  const server = await serve('dist', { base: '/life/', rewrite });
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  const app = await new App(page).open(server.url);
  await app.button('Library').click();
  await app.button('Elsewhere').click();
  await app.button('Get Elsewhere').click();
  await expect(page.getByRole('alert')).toContainText('is on another site');
  await app.button('Club rows').click();
  expect(requested).not.toContain('icon-512.png');
  await app.button('Get Club rows').click();
  await expect(cardsOf(page)).toHaveCount(3);
  await expect(app.button('Rename Club rows')).toBeVisible();

  await page.reload();
  await app.button('Library').click();
  await app.button('Club rows').click();
  await expect(cardsOf(page)).toHaveCount(3);
  expect([requested.filter((file) => file === 'icon-512.png').length, app.problems]).toEqual([1, []]);
  server.close();
});
