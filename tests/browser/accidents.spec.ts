// Presses and keys that must not do what the person did not mean.
import { expect, PHONE, row, test } from './app.ts';

test('shortcuts do not reach the board through an open menu', async ({ app }) => {
  const population = await app.stat('population').textContent();
  for (const [menu, item] of [
    ['File', 'Boards'],
    ['More tools', 'Present'],
  ]) {
    await app.button(menu).click();
    await expect(app.button(item)).toBeVisible();
    await app.press('c', 'r', 's', 'Escape');
    await expect(app.button(item)).toBeHidden();
  }
  await app.press('s', 'Home');
  await expect(app.button('Redo')).toBeDisabled();
  await expect(app.button('Undo')).toBeEnabled();
  await app.expectStat('population', population);
});

test('a slider that was dragged leaves the arrows and Home to the board, until it is tabbed to', async ({ app }) => {
  await app.slider('Density').click();
  const density = await app.slider('Density').inputValue();
  await app.press('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft');
  await app.expectStat('generation', 2);
  await app.press('Home');
  await app.expectStat('generation', 0);
  await expect(app.slider('Density')).toHaveValue(density);
  await app.press('Shift+Tab', 'Tab', 'ArrowRight');
  await expect(app.slider('Density')).toHaveValue(String(Number(density) + 1));
});

test('a reload with the mouse down keeps the stroke', async ({ app, page }) => {
  await app.clear();
  await app.moveTo(3, 3);
  await page.mouse.down();
  await app.moveTo(9, 3);
  await app.expectStat('population', 7);
  await page.reload();
  await app.expectCells(row(3, 9, 3));
});

test('a named board is renamed from its card, and Escape leaves its name alone', async ({ app, page }) => {
  await app.fromMenu('Boards');
  await page.getByLabel('Name this board').fill('Mine');
  await app.button('Keep').click();
  for (const [name, key] of [
    ['Wrong', 'Escape'],
    ['Ours', 'Enter'],
  ]) {
    await app.button('Rename Mine').click();
    await page.keyboard.type(name);
    await app.press(key);
  }
  await expect(page.locator('.lc-card strong')).toHaveText(['Ours']);
  await expect(page.getByRole('banner')).toContainText('Ours');
});

test.describe('in Present on a phone', () => {
  test.use(PHONE);

  test('the tap that wakes the controls presses none of them, and Step back is among them', async ({ app, page }) => {
    const population = await app.stat('population').textContent();
    await (await app.reach(app.button('Present'))).tap();
    await app.button('Step').tap();
    await app.expectStat('generation', 1);
    await expect(page.locator('.lc-presenter > div')).toHaveCSS('opacity', '0');
    const { x, y, width, height } = await app.button('Randomize').boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect(page.locator('.lc-presenter > div')).toHaveCSS('opacity', '1');
    await app.expectStat('generation', 1);
    await app.button('Step back').tap();
    await app.expectStat('generation', 0);
    await app.expectStat('population', population);
  });
});
