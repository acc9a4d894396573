import { readFileSync } from 'node:fs';
import { expect, test } from './app.ts';
import { violations } from './axe.ts';

test('a restored collection and theme show at once, and the collection is reset by keyboard', async ({ app, page }) => {
  const panel = await app.openPanel('Soup hunt');
  await app.button('Collection').click();
  await expect(app.stat('collection')).toHaveText('Nothing yet under this rule.');
  for (let i = 0; i < 2; i++) {
    await app.openFile(readFileSync('tests/fixtures/stored/backup-v2.lifecanvas'), 'all.lifecanvas');
    await expect(page.getByRole('dialog')).toContainText("the hunt's collection and 2 settings.");
    await page.keyboard.press('Escape');
    await expect(app.stat('collection')).toHaveText('3 kinds from 1 soup');
  }
  await expect(page.locator('[data-theme=light]').first()).toBeAttached();

  await app.button('Reset').press('Enter');
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(app.stat('collection')).toHaveText('Nothing yet under this rule.');
  await expect(panel.locator('.lc-find')).toHaveCount(0);
  await page.reload();
  await app.openPanel('Soup hunt');
  await app.button('Collection').click();
  await expect(app.stat('collection')).toHaveText('Nothing yet under this rule.');
});
