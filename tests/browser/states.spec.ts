import { expect, test } from './app.ts';
import { violations } from './axe.ts';

test.use({ hasTouch: true });

test('the palette chooses the state to paint by mouse, key and finger, and never resizes the board', async ({
  app,
  page,
}) => {
  const stage = await app.canvas.boundingBox();
  await app.openFile('x = 1, y = 1, rule = WireWorld\nC!');
  const radio = (name) => page.getByRole('radiogroup', { name: 'State to paint' }).getByRole('radio', { name });
  await expect(radio('wire')).toBeChecked();
  expect(await app.canvas.boundingBox()).toEqual(stage);
  const expectToPaint = async (x, colour) => {
    await app.canvas.click({ position: { x, y: 100 } });
    await page.mouse.move(0, 0);
    const isShown = (canvas, [at, wanted]) => {
      const copy = new OffscreenCanvas(40, 40).getContext('2d');
      copy.drawImage(canvas, 20 - at, -80);
      const { data } = copy.getImageData(0, 0, 40, 40);
      return data.some((_, i) => i % 4 === 0 && wanted.every((value, part) => data[i + part] === value));
    };
    await expect.poll(() => app.canvas.evaluate(isShown, [x, colour])).toBe(true);
  };
  const [head, tail, wire] = [
    [64, 160, 255],
    [236, 84, 72],
    [204, 148, 52],
  ];

  await radio('electron head').click();
  await expect(app.canvas).toBeFocused();
  await expectToPaint(60, head);
  await app.press('Shift+Digit3');
  await expectToPaint(120, wire);

  await app.button('Painting: wire').press('Enter');
  await expect(radio('wire')).toBeFocused();
  expect(await violations(page)).toEqual([]);
  await app.press('ArrowUp', 'Escape');
  await expect(app.button('Painting: electron tail')).toBeFocused();
  await expectToPaint(180, tail);

  await page.setViewportSize({ width: 320, height: 568 });
  await app.button('Painting: electron tail').tap();
  await expect(page.getByText('electron head', { exact: true })).toBeInViewport({ ratio: 1 });
  expect((await radio('electron head').boundingBox()).height).toBeGreaterThanOrEqual(44);
  await radio('electron head').tap();
  await expect(app.button('Painting: electron head')).toHaveAttribute('aria-expanded', 'false');
});
