// The builder's bench and the soup hunt, as a person meets them.
import { expect, PHONE, test } from './app.ts';
import { violations } from './axe.ts';

const forecastOf = (page) => page.getByRole('note', { name: 'Forecast' });
const EATS = /Eats a glider at generation \d+; the eater survives.*Snapped/;
const TURNS = 'Turns the stream to the';

/** A gun that has no eater is wrecked by its own gliders, as they come round the board. */
async function expectGunAndEater(app) {
  await app.goTo('3000');
  await app.expectStat('generation', '3,000');
  const objects = await app.openPanel('Objects');
  // Close together, the two are one object.
  await expect
    .poll(async () => String(await objects.locator('strong').allTextContents()))
    .toMatch(/^(?:1 eater 1,1|1 capped) Gosper glider gun$/);
}

test.describe("parts snap into a gun's stream at the first try", () => {
  test('by mouse', async ({ app, page }) => {
    await app.clear();
    await app.picker('Pattern').selectOption('Gosper glider gun');
    await app.drag([[24, 12]]);
    await app.find('buckaroo');
    await app.moveTo(48, 35);
    await expect(forecastOf(page)).toContainText(TURNS);
    const line = await forecastOf(page).locator('strong').textContent();
    await app.press('r');
    await expect(forecastOf(page).locator('strong')).not.toHaveText(line);
    expect(await violations(page)).toEqual([]);
    await app.button('Snap to streams').click();
    await app.moveTo(48, 35);
    await expect(forecastOf(page)).not.toContainText('Snapped');
    await app.button('Library').click();
    await app.button('Eaters').click();
    await app.button('Stamp Eater 1').click();
    await app.moveTo(48, 35);
    await expect(forecastOf(page)).toContainText(EATS);
    await app.drag([[48, 35]]);
    await expectGunAndEater(app);
  });

  test('by keyboard', async ({ app, page }) => {
    await app.clear();
    await app.find('gosper glider gun');
    await expect(forecastOf(page)).toBeVisible();
    await app.press('Shift+ArrowUp', 'Shift+ArrowUp', 'Enter');
    await app.find('eater 1');
    await expect(forecastOf(page)).toBeVisible();
    await app.press('a');
    await expect(page.locator('.lc-toast')).toContainText('Snapped to the nearest place');
    await app.press('ArrowDown', 'ArrowRight');
    await expect(forecastOf(page)).toContainText(EATS);
    await app.press('Enter');
    await expectGunAndEater(app);
  });

  test.describe('on a phone', () => {
    test.use(PHONE);

    test('by finger', async ({ app, page }) => {
      const choose = async (name) => {
        await (await app.reach(app.button('Find anything'))).tap();
        await page.getByRole('combobox', { name: /^Find/ }).fill(name);
        await page.getByRole('dialog').getByRole('option').first().tap();
      };
      await app.button('Clear').tap();
      await choose('gosper glider gun');
      await app.button('Rotate').tap();
      await app.touch(['Start', [22, 20]], ['End']);
      await choose('eater 1');
      await app.touch(['Start', [3, 3]], ['Move', [8, 33]]);
      await expect(forecastOf(page)).toContainText(EATS);
      await app.touch(['End']);
      await expectGunAndEater(app);
      await app.button(/Gosper glider gun/).tap();
      await app.button('Measures').tap();
      await expect(page.getByRole('dialog')).toContainText('Period30');
    });
  });
});

test('a collision is chosen from the gallery, and its result is measured', async ({ app, page }) => {
  await app.clear();
  await app.press('9', 'Enter', '9', 'x', 'a');
  const gallery = page.getByRole('region', { name: 'Every way' });
  await expect(gallery).toContainText('38 different collisions');
  expect(await violations(page)).toEqual([]);
  await gallery.getByRole('button', { name: /^Blinker/ }).click();
  await app.expectStat('population', 10);
  await app.goTo('100');
  await (await app.openPanel('Objects')).getByRole('button', { name: /1 blinker/ }).click();
  await expect(page.getByRole('group', { name: 'Measures' })).toContainText('Volatility0.8');
  expect(await violations(page)).toEqual([]);
});

test('a hunt finds, rests while hidden, opens a soup, and is kept through a reload', async ({ app, page }) => {
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  // With more workers, another soup may be the first to report the ship.
  await page.evaluate(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 }));
  const panel = await app.openPanel('Soup hunt');
  await panel.getByText('Symmetry and seed').click();
  await panel.getByLabel('Seed', { exact: true }).fill('lifecanvas_');
  await app.button('Hunt').click();
  const ship = panel.getByRole('button', { name: /lightweight spaceship/ });
  await expect(ship).toBeAttached({ timeout: 20_000 });
  await setHidden(true);
  await expect(app.stat('hunt')).not.toContainText('a second');
  await expect.poll(() => page.workers().length).toBe(1);
  expect(await violations(page)).toEqual([]);
  await ship.click();
  await expect(page.getByRole('banner')).toContainText('Soup lifecanvas_80');
  await expect(app.button('Go there')).toBeVisible();

  await page.reload();
  await app.openPanel('Soup hunt');
  await app.button('Collection').click();
  await expect(ship).toBeAttached();
  await expect(panel.getByRole('heading', { name: 'Still to find' })).toBeAttached();
  expect(String(await app.download(() => app.button('Export as CSV').click()))).toMatch(/xq4_6frc,.*,lifecanvas_80\n/);
});
