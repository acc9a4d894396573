import { LESSONS } from '../../src/features/learn/model/lessons.ts';
import { PUZZLES } from '../../src/features/learn/model/puzzles.ts';
import { App, expect, PHONE, row, test } from './app.ts';
import { violations } from './axe.ts';
import { expectReachable, expectSoundControls } from './controls.ts';

const reply = (page) => page.locator('.lc-reply');

/** Where a cell is on the screen, in a view of so many cells from (1, 1). */
async function placeOf(app, [x, y], [width, height]) {
  const box = await app.canvas.boundingBox();
  const scale = Math.min(88, Math.floor((0.88 / 0.9) * Math.min(box.width / width, box.height / height)));
  return [
    box.x + box.width / 2 + (x - 0.5 - width / 2) * scale,
    box.y + box.height / 2 + (y - 0.5 - height / 2) * scale,
  ];
}

async function expectAllSaid(page) {
  const { hiddenPx, text } = await page.evaluate(() => {
    const said = document.querySelector('.lc-prompt-text');
    return { hiddenPx: said.scrollHeight - said.clientHeight, text: said.textContent };
  });
  expect(hiddenPx, text).toBeLessThanOrEqual(1);
}

test.describe('at 320 px', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 }, contextOptions: { reducedMotion: 'reduce' } });

  test('a finger does a lesson and a puzzle, and a reload remembers them', async ({ app, page }) => {
    const tap = async (view, ...cells) => {
      for (const cell of cells) await page.touchscreen.tap(...(await placeOf(app, cell, view)));
    };
    await app.button('Learn').tap();
    await app.button('Start the first lesson').tap();
    const wrong = await app.button('4').boundingBox();
    for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(wrong.x + 20, wrong.y + 20);
    await expect(reply(page)).toHaveText('Not quite. The cell on the right is too far away. Only 3 touch it.');
    const board = await app.canvas.boundingBox();
    await app.button('Next').tap();
    await expect(page.getByText('One of these cells is all alone.')).toBeVisible();
    await tap([8, 8], [7, 2]);
    await app.button('Next').tap();
    await expect(page.getByText('4 of 4 cells left')).toBeVisible();
    await tap([7, 7], [3, 3], [4, 3], [5, 3], [5, 5]);
    await expectSoundControls(page, 44);
    await app.button('Try it').tap();
    await app.button('Next').tap();
    await expect(page.getByRole('heading', { name: 'Neighbours' })).toBeVisible();
    expect(await app.canvas.boundingBox()).toEqual(board);

    await app.button('All lessons').tap();
    await app.button('7. Wipe it out').tap();
    await expect(page.getByText('1 of 1 cell left')).toBeVisible();
    await tap([8, 8], [4, 3]);
    await app.button('Try it').tap();
    await expect(reply(page)).toContainText('You did it!');
    expect(await violations(page)).toEqual([]);

    await page.goBack();
    await page.reload();
    await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Lessons1 of 12 done', 'Puzzles1 of 26 done']);
    expect(await violations(page)).toEqual([]);
  });
});

test.describe('on five screens', () => {
  const SCREENS = [
    { width: 320, height: 568 },
    { width: 568, height: 320 },
    { width: 390, height: 844 },
    { width: 430, height: 932 },
    { width: 1024, height: 768 },
  ];
  test.use({ ...PHONE, viewport: SCREENS[0] });

  /** Resizes the page to each screen in turn, starting with the one that it has. */
  async function onEveryScreen(page, check) {
    const first = SCREENS.findIndex(({ width }) => width === page.viewportSize().width);
    for (const screen of [...SCREENS.slice(first), ...SCREENS.slice(0, first)]) {
      await page.setViewportSize(screen);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await test.step(`at ${screen.width} × ${screen.height}`, check);
    }
  }

  async function expectQuestionFits(page, question) {
    await expect(page.getByText(question)).toBeVisible();
    await expectAllSaid(page);
    await expectSoundControls(page, 44);
  }

  const goTo = (page, id) => page.evaluate((hash) => void (location.hash = hash), `learn/${id}`);

  test('how every lesson begins can be read without scrolling', async ({ app: { page } }) => {
    for (const { id, steps } of LESSONS) {
      await goTo(page, id);
      await onEveryScreen(page, () => expectQuestionFits(page, steps[0].ask));
    }
  });

  test('every puzzle and its hint can be read without scrolling', async ({ app, page }) => {
    test.slow();
    for (const { id, ask, hint } of PUZZLES) {
      await goTo(page, id);
      await onEveryScreen(page, async () => {
        await expectQuestionFits(page, ask);
        await app.button('Hint').tap({ trial: true });
      });
      await app.button('Hint').tap();
      await expect(reply(page)).toContainText(hint);
      await onEveryScreen(page, async () => {
        await expectAllSaid(page);
        await expectReachable(app.button('Try it'));
      });
    }
  });
});

test('by keyboard, and with nothing of the studio within reach', async ({ app, page }) => {
  await app.clear();
  await app.drag([
    [70, 50],
    [72, 50],
  ]);
  await app.button('Learn').focus();
  await app.press('Enter');
  await expect(app.button('Start the first lesson')).toBeFocused();
  await app.press('c', 'r', 'Control+z');
  await app.paste('x = 3, y = 1\n3o!');
  await page.setViewportSize({ width: 1000, height: 600 });

  await app.button('1. Make it still').focus();
  await app.press('Enter');
  await expect(page.locator(':focus')).toContainText(
    'Live cells at the start: row 3, columns 3 and 4; row 4, column 3.',
  );
  await expect(page).toHaveTitle('Make it still · LifeCanvas');
  await app.canvas.focus();
  await app.press('Enter', 'Enter');
  await expect(page.getByText('0 of 1 cell left')).toBeVisible();
  await app.press(' ');
  await expect(reply(page)).toContainText('You did it!');

  await app.button('Back to my board').click();
  await expect(app.button('Learn')).toBeFocused();
  await app.expectStat('dimensions', '78 × 55');
  await page.setViewportSize({ width: 1280, height: 800 });
  await app.expectCells(row(70, 72, 50));
  expect(new URL(page.url()).hash).toBe('');
  await app.press('Control+z');
  await app.expectStat('population', 0);
});

test('a board becomes a puzzle, which a friend opens from its link', async ({ app, page, browser }) => {
  await app.clear();
  await app.drag([
    [10, 10],
    [12, 10],
  ]);
  await app.press('Control+a');
  await app.button('Share').click();
  await app.button('Make a puzzle').click();
  await page.getByLabel('Title').fill('<i>Blink</i>');
  await expect(app.picker('Goal')).toContainText('Make it repeat every 2 steps');
  await app.button('Try it').click();
  await expect(page.getByRole('heading', { name: '<i>Blink</i>' })).toBeVisible();
  await app.button('Back to my board').click();
  await expect(page.getByLabel('Title')).toHaveValue('<i>Blink</i>');
  await app.expectStat('population', 3);
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  expect(await violations(page)).toEqual([]);

  const friend = new App(await browser.newPage());
  await friend.page.goto(link);
  await expect(friend.page.getByText('3 of 3 cells left')).toBeVisible();
  await friend.expectStat('population', 0);
  expect(friend.problems).toEqual([]);
  await friend.page.close();
});
