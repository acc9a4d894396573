// @vitest-environment happy-dom
import '@testing-library/jest-dom/vitest';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { PlayerContext } from '../../src/ui/context.ts';
import { OpenPanel } from '../../src/ui/screens.tsx';
import { setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();
afterEach(cleanup);

async function openFindTab() {
  const tab = await TestEditor.blank();
  await tab.click('findObjects');
  render(
    <PlayerContext.Provider value={tab.editor}>
      <OpenPanel />
    </PlayerContext.Provider>,
  );
  return tab;
}

const set = (tab, label, value) =>
  act(() => tab.do(() => fireEvent.change(screen.getByLabelText(label), { target: { value } })));
const choicesOf = (label) =>
  Array.from(screen.getByLabelText(label).querySelectorAll('option:not([disabled])'), ({ textContent }) => textContent);

test('the speeds follow the period, and the directions and symmetries follow the speed', async () => {
  const tab = await openFindTab();
  await set(tab, 'Period', '2');
  expect(choicesOf("Ship's speed")).toEqual(['None', 'c/2', 'c', 'c/2 diagonal', 'c diagonal', '(2,1)c/2']);
  await set(tab, 'Symmetry', 'C4');
  await set(tab, "Ship's speed", 'c/2');
  expect(choicesOf('Direction')).toEqual(['North', 'West', 'East', 'South']);
  expect(choicesOf('Symmetry')).toEqual(['Any', 'Mirror']);
  expect(screen.getByLabelText('Symmetry')).toHaveValue('C1');
  await set(tab, "Ship's speed", '(2,1)c/2');
  expect(new Set(choicesOf('Direction')).size).toBe(8);
});

test('a bad number is explained, and leaves the search as it was', async () => {
  const tab = await openFindTab();
  await set(tab, 'Width', '0');
  expect(screen.getByRole('alert')).toHaveTextContent('From 1 to 200');
  expect(screen.getByText('Your own: period-3 oscillator in 9 × 9')).toBeInTheDocument();
});

test('a rule that cannot be solved is refused by its name', async () => {
  const tab = await openFindTab();
  await act(() => tab.do(({ board }) => board.edit({ kind: 'rule', rule: parseRule('/2/3') })));
  expect(screen.getByRole('alert')).toHaveTextContent("Solving needs a rule with two states, and Brian's Brain has 3.");
  expect(screen.queryByRole('button', { name: 'Search' })).toBeNull();
});
