// Messages that must be true, and must go when they no longer are.
import { expect, test } from 'vitest';
import { setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

test.each([
  ['Home', (tab) => tab.key('Home')],
  ['Step back', (tab) => tab.key('b')],
  ['a stroke', (tab) => tab.drawRow(5, 7, 5)],
])('"This board has died out" goes with %s', async (_, revive) => {
  const tab = await TestEditor.blank();
  await tab.drawRow(1, 2, 1);
  await tab.key('s');
  await tab.reload();
  expect(tab.toast).toBe('This board has died out');
  await revive(tab);
  expect([tab.population > 0, tab.toast]).toEqual([true, undefined]);
});

test.each([
  [0, '-40', 0, 'This run starts at generation 0, so there is nothing further back', 'view'],
  [10, '-40', 0, 'This run starts at generation 0, so the jump stopped there', 'view'],
  [10, '-40', 0, 'Cannot go further back: there is a gun near column 20, row 9', undefined],
  [10, '10', 10, 'Already at that generation', undefined],
  [10, '-10', 0, undefined, undefined],
])('at generation %i, a jump of %s ends at %i and says: %s', async (from, text, to, said, restriction) => {
  const tab = await TestEditor.open({ hostOverrides: { restriction } });
  await tab.do(({ playback }) => playback.stepBy(BigInt(from)));
  await tab.do(({ playback }) => playback.goTo(text));
  expect([tab.generation, tab.toast]).toEqual([to, said]);
});

test.each([1, 2, 4, 7, 100])('Gen/s is the speed in a loop of %i generations', async (loop) => {
  const tab = await TestEditor.open();
  await tab.openText(`#C [[ LOOP ${loop} ]]\nx = 3, y = 1\n3o!`);
  await tab.key(' ');
  for (let second = 0; second < 3; second++) {
    await tab.wait(1000, 1000 / 60);
    expect(Math.abs(tab.editor.live.getState().rate - 12)).toBeLessThan(2);
  }
});

test('the error about one paste goes when the next is read', async () => {
  const tab = await TestEditor.blank();
  await tab.withFiles((files) => files.pasteText('x = 3, y = 1, rule = B9\n3o!').catch(tab.editor.messages.report));
  expect(tab.notice).toContain('B9');
  await tab.withFiles((files) => files.pasteText('3o!'));
  expect([tab.ui.stamp?.name, tab.notice]).toEqual(['Pasted pattern', undefined]);
});
