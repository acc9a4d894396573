// The box on the board in which oscillators and spaceships are looked for: what is asked, and the cells marked in it.
import { createStore } from 'zustand/vanilla';
import { cellKey } from '../../../analysis/solve/cell-keys.ts';
import type { CellConstraint } from '../../../analysis/solve/question.ts';
import type { Editor } from '../../../editor/editor.ts';
import { clamp } from '../../../life/bits.ts';
import { centredOn, contains, cornersOf, type Point, type Rect } from '../../../life/geometry/geometry.ts';
import { PRESETS } from './presets.ts';
import { MOST_BOX_SIDE, storedForm, storeForm, type SearchForm } from './stored-search.ts';

const MOST_UNDO_STEPS = 100;

export type MarkKind = 'alive' | 'dead' | 'free';

/** What Undo brings back. */
export interface PlacedForm {
  readonly form: SearchForm;
  /** The board's cell at the box's top left. */
  readonly corner: Point;
}

export interface SearchBoxState extends PlacedForm {
  /** The generation whose marks are on show. */
  readonly generation: number;
  readonly brush: MarkKind;
  /** Whether the brush marks a cell in all generations at once. */
  readonly marksEveryGeneration: boolean;
  /** The steps for Undo and for Redo, the nearest last. */
  readonly earlier: readonly PlacedForm[];
  readonly later: readonly PlacedForm[];
}

export const rectOfBox = ({ corner, form }: PlacedForm): Rect => ({
  ...corner,
  width: form.width,
  height: form.height,
});

/** The marks that lie within the box and the period. */
export const marksInUse = ({ marks, width, height, period }: SearchForm): CellConstraint[] =>
  marks.filter((mark) => mark.generation < period && contains({ x: 0, y: 0, width, height }, mark));

/** Marks with some cells set to one kind. The cells are counted from the box's corner. */
export function withMarks(
  marks: readonly CellConstraint[],
  cells: readonly Omit<CellConstraint, 'alive'>[],
  kind: MarkKind,
): CellConstraint[] {
  const changed = new Map(cells.map((cell) => [cellKey(cell, cell.generation), cell]));
  const kept = marks.filter((mark) => !changed.has(cellKey(mark, mark.generation)));
  if (kind === 'free') return kept;
  return [...kept, ...Array.from(changed.values(), (cell) => ({ ...cell, alive: kind === 'alive' }))];
}

export function createSearchBox({ viewport, services }: Pick<Editor, 'viewport' | 'services'>) {
  const state = createStore<SearchBoxState>(() => ({
    form: storedForm(services.session) ?? PRESETS['Period 3'],
    corner: { x: Infinity, y: Infinity },
    generation: 0,
    brush: 'alive',
    marksEveryGeneration: false,
    earlier: [],
    later: [],
  }));

  /** Shows a form without making an undo step, as a stroke does while it lasts. */
  function show({ form, corner }: PlacedForm): void {
    state.setState(({ generation }) => ({ form, corner, generation: Math.min(generation, form.period - 1) }));
  }

  /** Makes all that has changed since `before` one undo step. */
  function commit({ form, corner }: PlacedForm): void {
    state.setState(({ earlier }) => ({ earlier: [...earlier, { form, corner }].slice(-MOST_UNDO_STEPS), later: [] }));
    storeForm(services.session, state.getState().form);
  }

  /** Moves the box to the middle of the view, unless all of it is in view already. */
  function bringIntoView(): void {
    const rect = rectOfBox(state.getState());
    if (cornersOf(rect).every((corner) => contains(viewport.visible, corner))) return;
    const { x, y } = centredOn(viewport.centre, rect);
    state.setState({ corner: { x, y } });
  }

  function change(changed: Partial<SearchForm>, corner?: Point): void {
    const before = state.getState();
    show({ form: { ...before.form, ...changed }, corner: corner ?? before.corner });
    if (!corner) bringIntoView();
    commit(before);
  }

  return {
    state,
    show,
    commit,
    change,
    bringIntoView,

    /** Lays the box over some of the board's cells. */
    cover({ x, y, width, height }: Rect): void {
      change({ width: clamp(width, 1, MOST_BOX_SIDE), height: clamp(height, 1, MOST_BOX_SIDE) }, { x, y });
    },

    /** Undoes or redoes one change. Returns false if there is none. */
    travel(direction: 'undo' | 'redo'): boolean {
      const { form, corner, earlier, later } = state.getState();
      const next = (direction === 'undo' ? earlier : later).at(-1);
      if (!next) return false;
      const now = { form, corner };
      show(next);
      if (direction === 'undo') state.setState({ earlier: earlier.slice(0, -1), later: [...later, now] });
      else state.setState({ earlier: [...earlier, now], later: later.slice(0, -1) });
      bringIntoView();
      storeForm(services.session, next.form);
      return true;
    },
  };
}

export type SearchBox = ReturnType<typeof createSearchBox>;
