import { expect, test } from './app.ts';

test('a click paints a hexagon under the pointer, on a board whose edges were chosen', async ({ app, page }) => {
  await app.clear();
  const rule = (await app.openPanel('Rule')).getByLabel('Rule string');
  await rule.fill('B2/S34H');
  await rule.press('Enter');
  await app.button('Close Rule').click();
  await app.picker('Board').selectOption('Custom');
  await app.picker('Edges').selectOption('Endless tube');
  await page.getByLabel('Height').fill('9');
  await app.press('Enter');
  await app.expectStat('dimensions', '∞ × 9');
  await app.slider('Cell size').press('End');
  const side = Number(await app.slider('Cell size').inputValue());
  const box = await app.canvas.boundingBox();
  const click = { x: box.width / 2 + side / 3, y: box.height / 2 };
  await app.canvas.click({ position: click });
  await page.mouse.move(0, 0);

  const measure = () =>
    app.canvas.evaluate((canvas, at) => {
      const { data } = canvas.getContext('2d').getImageData(at.x - 50, at.y - 50, 100, 100);
      const isLit = (i) => data[i * 4 + 1] > 150 && data[i * 4 + 1] > data[i * 4 + 2] + 20;
      const lit = Array.from({ length: 10_000 }, (_, i) => i).filter(isLit);
      const [width, height] = [(i) => i % 100, (i) => Math.floor(i / 100)].map((of) => new Set(lit.map(of)).size);
      return { underPointer: isLit(5050), isTaller: height > width, share: lit.length / width / height };
    }, click);
  // A hexagon takes three quarters of the box around it.
  await expect.poll(measure).toEqual({ underPointer: true, isTaller: true, share: expect.closeTo(0.76, 1) });
});
