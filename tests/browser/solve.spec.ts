import { App, expect, GLIDER_RLE, PHONE, row, test } from './app.ts';
import { violations } from './axe.ts';

test('a stroke is made to stand still and goes back, by mouse and keyboard', async ({ app, page }) => {
  await app.clear();
  await app.drag([
    [20, 20],
    [23, 20],
  ]);
  const panel = await app.openPanel('Solve');
  await app.button('Stand still').click();
  await app.button('Make it stand still').press('Enter');
  await expect(app.stat('solve')).toContainText('No fewer will do');
  await expect(app.button('Start again')).toBeFocused();
  expect(await violations(page)).toEqual([]);
  await app.press('Tab', 'Enter');
  await expect(panel).toBeHidden();
  await expect.poll(async () => (await app.cells()).length).toBeGreaterThan(4);
  const still = await app.cells();
  expect(still).toEqual(expect.arrayContaining(row(20, 23, 20)));
  await app.button('Step').click();
  await app.expectStat('generation', 1);
  await app.expectCells(still);

  await app.clear();
  await app.paste(GLIDER_RLE);
  await app.button('Stamp at center').first().click();
  await app.expectStat('population', 5);
  const glider = await app.cells();
  await app.find('What came before');
  await app.button('2 generations back').click();
  await expect(app.stat('solve')).toContainText('turn into this pattern in 2 generations');
  expect(await violations(page)).toEqual([]);
  await app.button('Take it').click();
  await app.button('Step 2 forward').click();
  await app.expectStat('generation', 2);
  await app.expectCells(glider);
});

test('a find is stamped and kept, and painting goes on during a search that does not end', async ({ app, page }) => {
  await app.clear();
  await app.find('Find an oscillator');
  await app.button('Fast ship').click();
  await page.getByRole('button', { name: /^Keep Lightweight spaceship/ }).click();
  await expect(page.getByText('Kept in the library: Lightweight spaceship').first()).toBeVisible();
  await page.getByRole('button', { name: /^Lightweight spaceship/ }).click();
  await app.drag([[8, 8]]);
  await expect(app.stat('population')).toHaveText(/^(?:9|12)$/);

  await page.getByText('Your own').click();
  await page.getByLabel('Period', { exact: true }).fill('19');
  await app.picker("Ship's speed").selectOption('None');
  await page.getByLabel('Width').fill('20');
  await page.getByLabel('Height').fill('20');
  expect(await violations(page)).toEqual([]);
  await app.button('Search').click();
  await expect(page.getByText('Still looking in 20 × 20…')).toBeVisible();
  await app.drag([
    [3, 30],
    [9, 30],
  ]);
  await expect.poll(() => app.cells()).toEqual(expect.arrayContaining(row(3, 9, 30)));
  await app.button('Stop').click();
  await expect(page.getByText('Stopped before it could tell.')).toBeVisible();

  await page.getByLabel('Width').fill('200');
  await app.button('Search').click();
  await expect(page.getByRole('alert')).toContainText('has 76,000 cells to decide, and the limit is 20,000.');
});

test('on a phone, a finger marks cells of the box and leaves the board alone', async ({ browser, site }) => {
  const page = await browser.newPage(PHONE);
  const app = await new App(page).open(site);
  await app.clear();
  await app.openPanel('Solve');
  await app.button('Find new').tap();
  await app.button('Period 2').tap();
  await expect(app.stat('solve')).toContainText('That is all, apart from these with something else alongside.');
  await page.locator('summary', { hasText: 'Mark cells' }).tap();

  // The board slides to keep the box in view above the sheet.
  const middle = (await app.stat('dimensions').textContent()).split(' × ').map((side) => Math.floor(side / 2));
  const sheetTop = async () => (await page.getByRole('region', { name: 'Solve' }).boundingBox()).y;
  await expect.poll(async () => (await app.at(middle[0], middle[1] + 4)).y < (await sheetTop())).toBe(true);
  await page.waitForFunction(() => document.getAnimations().every(({ playState }) => playState !== 'running'));
  await app.touch(['Start', middle], ['Move', [middle[0] + 2, middle[1]]], ['End']);
  await expect(page.getByText('Mark cells: 3 marks')).toBeVisible();
  await app.button('Undo').tap();
  await expect(page.getByText('Mark cells: 3 marks')).toBeHidden();
  await app.button('Redo').tap();
  await app.button('Search').tap();
  await expect(app.stat('solve')).toContainText(/^Found .* with these marks\./);
  await app.expectStat('population', 0);
  expect([await violations(page), app.problems]).toEqual([[], []]);
  await page.close();
});

test('a word comes out of noise', async ({ app, page }) => {
  await app.find('A word out of noise');
  await page.getByLabel('Your word').fill('Hi');
  const count = /\d+/.exec(await page.getByText(/^Static that turns into/).textContent())[0];
  await app.button('Watch it').click();
  await expect(app.button('Pause')).toBeVisible({ timeout: 60_000 });
  await expect(app.button('Play')).toBeVisible({ timeout: 30_000 });
  await app.expectStat('population', count);
});
