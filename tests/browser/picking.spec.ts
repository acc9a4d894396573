import { expect, PHONE, test } from './app.ts';

const tap = (app, cell) => app.touch(['Start', cell], ['End']);

async function chooseSelect(app) {
  await (await app.reach(app.button('Select'))).click();
  await expect(app.button('Leave Select')).toBeVisible();
}

test.describe('on a phone that lies on its side', () => {
  test.use({ ...PHONE, viewport: { width: 844, height: 390 } });

  test("the forecast of a picked gun is clear of the gun's buttons", async ({ app, page }) => {
    await app.clear();
    await app.find('Gosper glider gun');
    await tap(app, [20, 6]);
    await app.expectStat('population', 36);
    await chooseSelect(app);
    await tap(app, [13, 6]);
    await app.button('Later').click();
    const forecast = page.getByRole('note', { name: 'Forecast' });
    await expect(forecast).toContainText('Looked');
    const line = await forecast.boundingBox();
    const bar = await page.getByRole('group', { name: 'Selection' }).boundingBox();
    expect(Math.max(line.y - bar.y - bar.height, bar.y - line.y - line.height)).toBeGreaterThanOrEqual(0);
  });
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test('My board is there while a pattern is watched with Select on', async ({ app, page }) => {
    await app.clear();
    await tap(app, [4, 4]);
    await chooseSelect(app);
    await app.button('Library').click();
    await app.button('Watch Glider heart').click();
    await expect(app.button('Leave Select')).toBeInViewport({ ratio: 1 });
    expect(await page.locator('.lc-strip').evaluate((strip) => strip.scrollWidth - strip.clientWidth)).toBe(0);
    await app.button('Back to my board').click();
    await app.expectStat('population', 1);
  });
});
