import { gzipSync } from 'node:zlib';
import { expect, row, test } from './app.ts';

test('a rule is watched, tuned while it runs, and brought home to a drawing', async ({ app, page }) => {
  await app.clear();
  await app.drag([
    [3, 3],
    [9, 3],
  ]);
  const panel = await app.openPanel('Rule');
  const field = panel.getByLabel('Rule string');
  const picture = () =>
    app
      .button("Watch Brian's Brain")
      .locator('canvas')
      .evaluate((canvas) => canvas.toDataURL());
  await expect.poll(picture).not.toBe(await picture());
  await app.button("Watch Brian's Brain").click();
  await expect(page.getByRole('banner')).toContainText("Brian's Brain");

  await app.button('Edit').click();
  await app.button('Born with 0').click();
  await expect(panel.getByRole('alert')).toContainText('more than two states');
  await app.button('Survives with 3').click();
  await expect(field).toHaveValue('3/2/3');
  await app.slider('Range').hover({ position: { x: 7, y: 12 } });
  const box = await app.slider('Range').boundingBox();
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * 0.24, box.y + 12, { steps: 4 });
  await page.mouse.up();
  await expect(field).toHaveValue(/^R4,C3/);
  await expect(app.button('Pause')).toBeVisible();
  await app.button('Undo').click();
  await expect(field).toHaveValue('3/2/3');

  await app.button('Use this rule on my own board').click();
  await app.button('Close Rule').click();
  await expect(app.button('Rule: 3/2/3')).toBeVisible();
  await app.expectCells(row(3, 9, 3));
});

test('a pattern waits for its rule file, which is then kept through a reload until it is deleted', async ({
  app,
  page,
}) => {
  const dot = 'x = 1, y = 1, rule = <i>Spread\nA!';
  const choose = (name, text) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await choose('dot.rle', dot);
  await expect(page.getByRole('alert')).toContainText('<i>Spread.rule');
  await choose(
    'a.rule',
    '@RULE <i>Spread\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,1,0,0,0,2',
  );
  await app.expectStat('population', 1);
  await app.clear();
  await page.reload();
  await app.expectStat('population', 0);
  await choose('dot.rle', dot);
  await app.expectStat('population', 1);
  await app.button('Step').click();
  await app.expectStat('population', 5);

  const panel = await app.openPanel('Rule');
  await app.button('Delete <i>Spread').click();
  await app.button('Really delete').click();
  await expect(panel.getByRole('listitem')).toHaveCount(0);
});

test('a missing rule file is chosen from its message, and from a choice among several files', async ({ app, page }) => {
  const file = (name, contents) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });
  const ruleFile = (name) =>
    file(`${name}.rule`, `@RULE ${name}\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2`);
  const choose = async (label, chosen) => {
    const [picker] = await Promise.all([page.waitForEvent('filechooser'), app.button(label).click()]);
    await picker.setFiles(chosen);
  };
  await app.openFile('x = 2, y = 1, rule = First\n2A!');
  await choose('Choose the rule file', ruleFile('First'));
  await app.expectStat('population', 2);
  await expect(page.getByRole('alert')).toHaveCount(0);

  // A browser's own gzip reader would refuse the second member and the line break.
  const packed = Buffer.concat([gzipSync('x = 4, y = 1, rule = Second\n'), gzipSync('4A!'), Buffer.from('\n')]);
  await page.locator('input[type=file]').setInputFiles([file('row.rle', '3o!'), file('long.rle.gz', packed)]);
  const card = page.getByRole('dialog').getByRole('button', { name: /long.rle.gz/ });
  await expect(card).toBeDisabled();
  await choose('Choose the missing rule files', ruleFile('Second'));
  await card.click();
  await app.expectStat('population', 4);
});
