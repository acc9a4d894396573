import { expect, PHONE, row, test } from './app.ts';
import { violations } from './axe.ts';
import { expectSoundControls } from './controls.ts';

test.describe('on the smallest phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 }, contextOptions: { reducedMotion: 'reduce' } });

  test('a finger finds the tools, draws a rectangle and fills it', async ({ app, page }) => {
    await app.clear();
    for (const name of ['Controls', 'Brush 1', 'Rectangle']) await app.button(name).tap();
    await expect(app.button('Width 1')).toBeVisible();
    await expectSoundControls(page, 44);
    expect(await violations(page)).toEqual([]);
    await app.touch(['Start', [3, 3]], ['Move', [6, 4]], ['Move', [8, 5]], ['End']);
    await app.expectStat('population', 14);
    for (const name of ['Fill', 'Close the drawing tools']) await app.button(name).tap();
    await app.touch(['Start', [5, 4]], ['End']);
    await app.expectCells([...row(3, 8, 3), ...row(3, 8, 4), ...row(3, 8, 5)]);
    await expect(app.button('Brush: Fill')).toBeVisible();
  });
});

test('the keyboard opens the toolbox, picks a tool and draws with it', async ({ app }) => {
  await app.clear();
  await app.press('Tab');
  await app.button('Brush 1').focus();
  await app.press('Enter');
  await expect(app.button('Pencil')).toBeFocused();
  await app.press('Tab', 'Enter', 'Escape');
  await expect(app.canvas).toBeFocused();
  await app.press('Enter', 'Enter', 'ArrowRight', 'ArrowRight', 'Enter');
  await app.expectStat('population', 3);
});
