// @vitest-environment happy-dom
import '@testing-library/jest-dom/vitest';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { PLANE } from '../../src/life/topology/board.ts';
import { PlayerContext } from '../../src/ui/context.ts';
import { OverCanvas } from '../../src/ui/parts/OverCanvas.tsx';
import { OpenPanel } from '../../src/ui/screens.tsx';
import { BLOCK_SHAPE, objectsIn } from '../support/greetings.ts';
import { naiveRun } from '../support/naive.ts';
import { setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();
afterEach(cleanup);

async function openPanel(tab) {
  await tab.key('m');
  render(
    <PlayerContext.Provider value={tab.editor}>
      <OpenPanel />
      <OverCanvas />
    </PlayerContext.Provider>,
  );
}

const press = (tab, name) => act(() => tab.do(() => fireEvent.click(screen.getByRole('button', { name }))));
const set = (tab, label, value) =>
  act(() => tab.do(() => fireEvent.change(screen.getByLabelText(label), { target: { value } })));
const statedNumbers = () => screen.getByRole('status').textContent.match(/\d+/g).map(Number);

test('the gliders, blocks, ships and cells that the panel states are those of the board', async () => {
  const tab = await TestEditor.blank();
  await openPanel(tab);
  await set(tab, 'Your word', 'Go\n4 it');
  const [gliders, blocks] = statedNumbers();
  await press(tab, 'Watch it');
  await act(() => tab.key(' ', 'Home'));
  const swarm = await tab.cells();
  const left = objectsIn(naiveRun(swarm, LIFE, PLANE, tab.ui.info.annotations.stop));
  expect([objectsIn(swarm).length, left.map(({ shape }) => shape)]).toEqual([gliders, Array(blocks).fill(BLOCK_SHAPE)]);

  await press(tab, 'Change');
  expect(screen.getByLabelText('Your word')).toHaveValue('Go\n4 it');
  await press(tab, 'Carried by a fleet');
  const [ships] = statedNumbers();
  await press(tab, 'Watch it');
  await act(() => tab.key(' ', 'Home'));
  expect(objectsIn(await tab.cells())).toHaveLength(ships);
});

test('Enter submits, and Shift+Enter does not', async () => {
  const tab = await TestEditor.blank();
  await openPanel(tab);
  const enter = (shiftKey) =>
    act(() => tab.do(() => fireEvent.keyDown(screen.getByLabelText('Your word'), { key: 'Enter', shiftKey })));
  await enter(true);
  expect(tab.ui.info.name).toBe('');
  await enter(false);
  expect([tab.ui.info.name, tab.ui.playing]).toEqual(['Written by gliders', true]);
});

test('under another rule it offers to change to Life', async () => {
  const tab = await TestEditor.blank();
  await tab.do(({ changes }) => changes.setRule(parseRule('B36/S23')));
  await openPanel(tab);
  await press(tab, 'Change to Life and watch');
  expect(tab.ui.info.rule.text).toBe('B3/S23');
});

test('a drawing over the limit is refused with the way to shrink it, and that way works', async () => {
  const tab = await TestEditor.blank();
  await tab.openText(`x = 150, y = 150\n${'150o$'.repeat(149)}150o!`);
  await openPanel(tab);
  await press(tab, 'My drawing');
  expect(screen.getByRole('alert')).toHaveTextContent(
    'This has 22,500 dots, and the limit is 20,000. Lower Size, or select a part.',
  );
  expect(screen.getByRole('button', { name: 'Watch it' })).toBeDisabled();
  await set(tab, 'Size', Number(screen.getByLabelText('Size').value) - 1);
  expect(screen.getByRole('status')).toHaveTextContent('11,250 gliders leave 5,625 blocks');
  expect(screen.getByRole('button', { name: 'Watch it' })).toBeEnabled();
});

test('an empty board says to draw first', async () => {
  const tab = await TestEditor.blank();
  await openPanel(tab);
  await press(tab, 'My drawing');
  expect(screen.getByText('Draw something first.')).toBeInTheDocument();
  expect(screen.getByRole('button', { name: 'Watch it' })).toBeDisabled();
});
