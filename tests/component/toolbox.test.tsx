// @vitest-environment happy-dom
import '@testing-library/jest-dom/vitest';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { PlayerContext } from '../../src/ui/context.ts';
import { StageTools } from '../../src/ui/parts/StageTools.tsx';
import { Tools } from '../../src/ui/parts/Tools.tsx';
import { row, setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();
afterEach(cleanup);

const button = (name) => screen.getByRole('button', { name });
const toolbox = () => screen.queryByRole('group', { name: 'Drawing tools' });

async function studio() {
  const tab = await TestEditor.blank();
  render(
    <PlayerContext.Provider value={tab.editor}>
      <StageTools />
      <Tools />
    </PlayerContext.Provider>,
  );
  async function press(...names) {
    for (const name of names) await act(() => tab.do(() => fireEvent.click(button(name))));
  }
  return { tab, press };
}

test('Brush opens the tools and shows the one in hand, and Draw brings the pencil back', async () => {
  const { tab, press } = await studio();
  expect(toolbox()).toBeNull();
  await press('Brush 1', '3 cells wide');
  expect(button('Brush 3')).toHaveAttribute('aria-expanded', 'true');
  expect(button('Filled shapes')).toBeDisabled();

  await press('Rectangle', 'Filled shapes');
  expect(button('Rectangle')).toHaveAttribute('aria-pressed', 'true');
  expect(button('3 cells wide')).toBeDisabled();
  await act(() => tab.drawRow(5, 9, 5));
  expect(await tab.cells()).toEqual(row(5, 9, 5));

  await press('Close the drawing tools');
  expect(toolbox()).toBeNull();
  expect(button('Brush: Rectangle')).toHaveTextContent('Rectangle');
  expect(button('Draw')).toHaveAttribute('aria-pressed', 'false');
  await press('Draw');
  expect(button('Brush 3')).toHaveAttribute('aria-expanded', 'false');
});

test('Shift squares a shape while the pointer is still', async () => {
  const { tab, press } = await studio();
  await press('Brush 1', 'Rectangle', 'Filled shapes');
  await act(() => tab.pointer('down', [5, 5]));
  await act(() => tab.pointer('move', [9, 6]));
  fireEvent.keyDown(document.body, { key: 'Shift' });
  await act(() => tab.pointer('up', [9, 6], { shift: true }));
  expect(tab.population).toBe(25);
});
