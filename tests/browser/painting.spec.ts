import { App, expect, PHONE, row, test } from './app.ts';

test('a drag draws, and a right drag erases', async ({ app }) => {
  await app.clear();
  await app.drag([
    [2, 5],
    [14, 5],
  ]);
  await app.drag(
    [
      [0, 5],
      [4, 5],
    ],
    { button: 'right' },
  );
  await app.expectCells(row(5, 14, 5));
});

test('a stroke that leaves the canvas and returns draws no chord', async ({ app }) => {
  await app.clear();
  await app.drag([
    [5, 1],
    [5, -3],
    [20, -3],
    [20, 1],
  ]);
  await app.expectCells(['5,0', '5,1', '20,0', '20,1']);
});

test('a pen paints, also while the board runs', async ({ app, page }) => {
  await app.clear();
  await (await app.openPanel('Rule')).getByText('Life without Death').click();
  await app.button('Close Rule').click();
  await app.button('Play').click();
  const session = await page.context().newCDPSession(page);
  for (const [type, x] of [
    ['mousePressed', 4],
    ['mouseMoved', 5],
    ['mouseReleased', 5],
  ]) {
    await session.send('Input.dispatchMouseEvent', {
      type,
      ...(await app.at(x, 4)),
      button: 'left',
      buttons: 1,
      pointerType: 'pen',
    });
  }
  await app.expectCells(['4,4', '5,4']);
  await expect(app.button('Pause')).toHaveAttribute('aria-pressed', 'true');
});

test('the hover preview comes and goes with the pointer', async ({ app, page }) => {
  const picture = () => app.canvas.evaluate((canvas) => canvas.toDataURL());
  const resting = await picture();
  await app.moveTo(30, 30);
  await expect.poll(picture).not.toBe(resting);
  await page.mouse.move(0, 0);
  await expect.poll(picture).toBe(resting);
});

for (const ratio of [1, 1.25, 1.5, 2, 3]) {
  test(`at a pixel ratio of ${ratio}, clicks hit their cells and edges are sharp`, async ({ browser, site }) => {
    const page = await browser.newPage({ deviceScaleFactor: ratio, viewport: { width: 1001, height: 703 } });
    await page.addInitScript(() => localStorage.setItem('lifecanvas.settings.v1', '{"cellSize":9,"glow":false}'));
    const app = await new App(page).open(site);
    app.cellPx = 9;
    await app.clear();
    await page.setViewportSize({ width: 1103, height: 767 });
    await app.expectStat('dimensions', '85 × 69');
    for (const [x, y] of [
      [0.42, 3],
      [84.42, 66],
      [40, 30.58],
    ])
      await app.drag([[x, y]]);
    await page.mouse.move(0, 0);
    await app.expectCells(['0,3', '84,66', '40,31']);
    const measure = () =>
      app.canvas.evaluate((canvas) => {
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
        copy.drawImage(canvas, 0, 0);
        const colours = new Set(
          new Uint32Array(copy.getImageData(1, 1, canvas.width - 1, canvas.height - 1).data.buffer),
        ).size;
        return {
          colours,
          resampled: Math.abs(canvas.getBoundingClientRect().width * devicePixelRatio - canvas.width) > 0.05,
        };
      });
    // Background, gridline and cell: any blur would add a fourth.
    await expect.poll(measure).toEqual({ colours: 3, resampled: false });
    await page.close();
  });
}

test('keys keep to their own controls, and browser shortcuts are left alone', async ({ app, page }) => {
  await app.press('s', '.', 'ArrowRight');
  await app.expectStat('generation', 3);
  await app.button('Step').focus();
  await app.press('Space');
  await app.slider('Speed').focus();
  await app.press('ArrowRight');
  await expect(app.slider('Speed')).toHaveAttribute('aria-valuetext', '13 generations per second');
  await app.picker('Pattern').focus();
  await app.press('ArrowLeft', 's', 'r');
  await app.press('Escape');
  await app.canvas.focus();
  const prevented = await page.evaluate(() =>
    ['c', 'r'].flatMap((key) =>
      ['ctrlKey', 'metaKey'].map(
        (held) =>
          !document.body.dispatchEvent(
            new KeyboardEvent('keydown', { key, [held]: true, bubbles: true, cancelable: true }),
          ),
      ),
    ),
  );
  expect(prevented).toEqual([false, false, false, false]);
  await app.press('s');
  await app.expectStat('generation', 5);
  await expect(app.button('Play')).toBeVisible();
  await app.press('?');
  await expect(page.getByRole('dialog')).toContainText('WebAssembly SIMD');
  await app.press('?');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a glider is drawn and run by keyboard alone', async ({ app, page }) => {
  await app.clear();
  while (!(await app.canvas.evaluate((canvas) => canvas === document.activeElement))) await app.press('Tab');
  await app.press(
    'Enter',
    'Enter',
    'ArrowRight',
    'ArrowDown',
    'Enter',
    'ArrowDown',
    'Shift+ArrowLeft',
    'Shift+ArrowLeft',
    'ArrowUp',
  );
  await expect(page.locator('[aria-live=polite]')).toHaveText('Column 38, row 28: dead, 3 neighbours');
  await app.press('Escape', 's', 's', 's', 's');
  await app.expectCells(['40,28', '41,29', '39,30', '40,30', '41,30']);
});

test('a hidden stage, and a slider dragged in and out, lose no cells', async ({ app, page }) => {
  await app.drag([
    [77, 0],
    [77, 53],
  ]);
  const cells = await app.cells();
  await page.locator('#root').evaluate(async (root) => {
    root.hidden = true;
    await new Promise((resolve) => setTimeout(resolve, 100));
    root.hidden = false;
  });
  const box = await app.slider('Cell size').boundingBox();
  const thumb = [box.x + 7 + ((box.width - 14) * 8) / 28, box.y + box.height / 2] as const;
  await page.mouse.move(...thumb);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width, thumb[1]);
  await app.expectStat('dimensions', '29 × 20');
  // Longer than a window resize may pause for.
  await page.waitForTimeout(700);
  await page.mouse.move(...thumb);
  await page.mouse.up();
  await app.expectCells(cells);
});

test("when a resize drops cells, the message's Undo brings them back, even after more work", async ({ app, page }) => {
  const welcome = await app.stat('population').textContent();
  await app.press('r');
  await expect(app.stat('population')).not.toHaveText(welcome);
  const population = await app.stat('population').textContent();
  await page.setViewportSize({ width: 900, height: 500 });
  await expect(page.locator('.lc-toast')).toContainText('set aside');
  await app.drag([
    [2, 20],
    [9, 20],
  ]);
  await page.locator('.lc-notice').getByRole('button', { name: 'Undo' }).click();
  await app.expectStat('population', population);
  await app.expectStat('dimensions', '78 × 55');
});

test('arrow keys pass through a small board in the picker without loss', async ({ app }) => {
  await app.clear();
  await app.drag([
    [0, 0],
    [77, 0],
  ]);
  await app.picker('Board').focus();
  await app.press('ArrowDown', 'ArrowDown');
  await app.expectStat('dimensions', '78 × 1');
  await app.expectStat('population', 78);
});

test('Enter places a pasted pattern, and does not press the last button used', async ({ app }) => {
  await app.button('Clear').click();
  await app.paste('3o!');
  await expect(app.canvas).toBeFocused();
  await app.press('Enter');
  await app.expectCells(row(38, 40, 27));
});

test('Classic is 60 × 40 with a blinker, and Randomize pauses it', async ({ app, site }) => {
  await app.open(`${site}?board=classic`);
  await app.expectStat('dimensions', '60 × 40');
  app.cellPx = (await app.canvas.boundingBox()).width / 60;
  await app.expectCells(row(29, 31, 20));
  await app.press('s');
  await app.expectCells(['30,19', '30,20', '30,21']);
  await app.press('Space', 'r');
  await expect(app.button('Play')).toBeVisible();
  await app.expectStat('generation', 0);
  await app.picker('Board').selectOption('Fit to window');
  await app.expectStat('dimensions', '78 × 55');
  await app.button('Play').click();
  await app.button('Randomize').click();
  await expect(app.button('Pause')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger paints; a second finger or a cancelled touch leaves nothing', async ({ app }) => {
    await app.button('Clear').tap();
    await app.touch(['Start', [2, 3]], ['Move', [12, 3]], ['End']);
    await app.touch(
      ['Start', [2, 9]],
      ['Move', [8, 9]],
      ['Start', [8, 9], [20, 20]],
      ['Move', [9, 12], [22, 22]],
      ['End'],
    );
    await app.touch(['Start', [2, 15]], ['Move', [8, 15]], ['Cancel']);
    await app.expectCells(row(2, 12, 3));
    await app.expectStat('population', 11);
  });

  test('turning the phone leaves the board as it is', async ({ app, page }) => {
    await app.clear();
    await app.touch(['Start', [2, 38]], ['Move', [9, 38]], ['End']);
    const upright = await app.canvas.boundingBox();
    const dimensions = await app.stat('dimensions').textContent();
    await page.setViewportSize({ width: 844, height: 390 });
    await expect.poll(async () => (await app.canvas.boundingBox()).height).toBeLessThan(390);
    await app.expectStat('dimensions', dimensions);
    await app.expectStat('population', 8);
    await page.setViewportSize(PHONE.viewport);
    await expect.poll(() => app.canvas.boundingBox()).toEqual(upright);
    await app.expectCells(row(2, 9, 38));
  });

  test('a stamp follows the finger and lands on release', async ({ app }) => {
    await app.clear();
    await (await app.reach(app.picker('Pattern'))).selectOption('Blinker');
    await app.touch(['Start', [5, 5]], ['Move', [15, 20]], ['End']);
    await app.expectCells(row(14, 16, 20));
  });

  test('the gun suggests zooming out, which makes it fit', async ({ app }) => {
    await app.clear();
    await (await app.reach(app.picker('Pattern'))).selectOption('Gosper glider gun');
    await app.button('Zoom out').tap();
    await expect(app.stat('dimensions')).toContainText('42 ×');
    await app.button('Stamp at center').tap();
    await app.expectStat('population', 36);
  });

  test('a selection is made and moved by touch', async ({ app }) => {
    await app.clear();
    await app.touch(['Start', [3, 4]], ['Move', [6, 4]], ['End']);
    await (await app.reach(app.button('Select'))).tap();
    await app.touch(['Start', [2, 2]], ['Move', [8, 6]], ['End']);
    await app.touch(['Start', [5, 5]], ['Move', [10, 10]], ['Move', [15, 25]], ['End']);
    await app.button('Deselect').tap();
    await app.expectCells(row(13, 16, 24));
    await app.button('Undo').tap();
    await app.expectCells(row(3, 6, 4));
  });

  test('two fingers zoom the infinite board', async ({ app }) => {
    await (await app.reach(app.picker('Board'))).selectOption('Infinite');
    await expect(app.stat('dimensions')).toHaveAttribute('data-endless', 'true');
    await app.button('Controls').tap();
    await app.clear();
    await app.expectStat('dimensions', '∞ × ∞');
    await app.touch(['Start', [10, 10]], ['Start', [10, 10], [18, 10]], ['Move', [6, 10], [22, 10]], ['End']);
    await expect(await app.reach(app.slider('Cell size'))).toHaveValue('24');
    await app.expectStat('population', 0);
  });
});

test.describe('on the narrowest phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("Classic's cells have lines between them, and the wordmark stays beside Undo", async ({ app, page, site }) => {
    await app.open(`${site}?board=classic`);
    await app.button('Randomize').tap();
    await expect(app.button('Undo')).toBeInViewport({ ratio: 1 });
    const [wordmark, undo] = [await page.locator('.lc-wordmark').boundingBox(), await app.button('Undo').boundingBox()];
    expect([wordmark.width > 60, wordmark.x + wordmark.width <= undo.x]).toEqual([true, true]);
    await app.button('Undo').tap();
    await expect(app.button('Redo')).toBeInViewport({ ratio: 1 });
    expect(await app.button('Undo').boundingBox()).toEqual(undo);
    await expect(await app.reach(page.getByRole('switch', { name: 'Grid' }))).toBeChecked();
  });

  test('an object is picked, made later and moved by touch', async ({ app, page }) => {
    await app.clear();
    await app.touch(['Start', [4, 4]], ['Move', [6, 4]], ['End']);
    await (await app.reach(app.button('Select'))).tap();
    await app.touch(['Start', [5, 4]], ['End']);
    const bar = page.getByRole('group', { name: 'Selection' });
    await expect(bar).toContainText('Blinker');
    await expect(bar).toBeInViewport({ ratio: 1 });
    const place = await app.button('Later').boundingBox();
    await app.button('Later').tap();
    await expect(page.getByText('1 × 3 selected')).toBeVisible();
    expect(await app.button('Later').boundingBox()).toEqual(place);
    await app.button('Earlier').tap();
    await expect(page.getByText('3 × 1 selected')).toBeVisible();
    await app.touch(['Start', [5, 4]], ['Move', [8, 8]], ['Move', [15, 12]]);
    await expect(page.getByRole('note', { name: 'Forecast' })).toContainText('Oscillates with period 2, untouched');
    await app.touch(['End']);
    await app.button('Deselect').tap();
    await app.expectCells(row(14, 16, 12));
  });
});
