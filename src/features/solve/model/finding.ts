// Finds oscillators and spaceships in the box, names them, and keeps the list of finds.
import { createStore } from 'zustand/vanilla';
import type { Identity } from '../../../analysis/census/describe.ts';
import { periodicQuestion, type PeriodicQuestion, type Solution } from '../../../analysis/solve/question.ts';
import { checkRuleHasSymmetry } from '../../../analysis/solve/search-symmetries.ts';
import type { Editor } from '../../../editor/editor.ts';
import { countOf } from '../../../editor/text/numbers.ts';
import { encodeBoard } from '../../../formats/stored/saved-board.ts';
import { encodeStrips } from '../../../formats/text/strips.ts';
import { centredOn, centreOf, rectAround } from '../../../life/geometry/geometry.ts';
import { patternOf } from '../../../life/pattern/builder.ts';
import { LIFE, sameRule, type Rule } from '../../../life/rules/rule.ts';
import { BLANK_SCENE } from '../../../life/scene.ts';
import type { tasks as solveTasks } from '../tasks.ts';
import type { Activity } from './activity.ts';
import { marksInUse, rectOfBox, type SearchBox } from './search-box.ts';
import { searchInWorkers } from './searching.ts';
import { replaceFinds, storedFinds, type SolvedObject } from './stored-finds.ts';
import { MOST_BOX_SIDE, type SearchForm } from './stored-search.ts';

/** A search rests after this many more finds. */
const FINDS_AT_A_TIME = 12;
/** Widening adds this many cells on each side. */
const WIDENING = 1;

export interface FindingState {
  /** The latest search, and the form that it was made from. */
  readonly asked: { readonly question: PeriodicQuestion; readonly form: SearchForm } | null;
  readonly solutions: readonly Solution[];
  /** Whether it is proved that every answer is one of the solutions, perhaps with other cells that do not touch it. */
  readonly isComplete: boolean;
  /** The finds of every search, the oldest first. */
  readonly finds: readonly SolvedObject[];
}

function questionOf(form: SearchForm, rule: Rule): PeriodicQuestion {
  const { width, height, period, dx, dy, symmetry } = form;
  const request = { width, height, dx, dy, symmetry, rule, constraints: marksInUse(form) };
  const question = periodicQuestion({ ...request, generations: period, needsCellOfFullPeriod: true });
  checkRuleHasSymmetry(symmetry, rule);
  return question;
}

export function createFinding(editor: Editor, activity: Activity, box: SearchBox) {
  const { board, tasks, features, services, messages } = editor;
  const state = createStore<FindingState>(() => ({
    asked: null,
    solutions: [],
    isComplete: false,
    finds: storedFinds(services.local),
  }));

  const readFinds = () => state.setState({ finds: storedFinds(services.local) });

  function changeFinds(removed: readonly SolvedObject[], added: readonly SolvedObject[]): void {
    if (!replaceFinds(services.local, removed, added))
      messages.notify('Storage is full or blocked, so these finds last only until you leave.');
    readFinds();
  }

  /** The names of the Library's patterns that could answer a question, by their apgcodes. */
  async function builtInNames({ rule, generations, dx, dy }: PeriodicQuestion, signal: AbortSignal) {
    const cards = sameRule(rule, LIFE) ? await features.loadProvided('patternCards') : undefined;
    const shapes = cards?.builtInShapes().filter(({ period, isGun }) => period === generations && !isGun) ?? [];
    const client = tasks.of<typeof solveTasks>('solve');
    return client.runQuietly('The search', signal, (call) => call('namesByCode', { shapes, dx, dy }));
  }

  /** Gives a find the name that it has in one of the person's collections, if any. */
  async function nameFromCollections(find: SolvedObject, identity: Identity, { phases }: Solution, rule: Rule) {
    const scene = { ...BLANK_SCENE, rule, cells: patternOf(phases[0]) };
    const bytes = encodeBoard({ scene, layout: { kind: 'infinite', cellPx: 12 }, viewpoint: null });
    const object = { ...identity, rect: rectAround(phases[0]), population: phases[0].length };
    const cards = await features.loadProvided('patternCards');
    const name = (await cards?.nameObjects(bytes, [object]))?.[0].name;
    if (name) changeFinds([], [{ ...find, name }]);
  }

  function addFind(solution: Solution, rule: Rule, names: ReadonlyMap<string, string>): void {
    const { identity, phases } = solution;
    if (!identity) return;
    const { apgcode, period, dx, dy, name = names.get(apgcode) } = identity;
    const find = { rule: rule.text, apgcode, name, strips: encodeStrips(phases[0]), period, dx, dy };
    state.setState(({ solutions }) => ({ solutions: [...solutions, solution] }));
    changeFinds([], [find]);
    if (!name) messages.attempt(nameFromCollections(find, identity, solution, rule));
  }

  /** Goes on with the latest search if the form and the rule are unchanged, and otherwise starts a new one. */
  function start(): void {
    void activity.run('find', async (signal) => {
      const { form } = box.state.getState();
      const { rule } = board.info;
      const { asked, isComplete } = state.getState();
      if (isComplete || asked?.form !== form || !sameRule(asked.question.rule, rule))
        state.setState({ asked: null, solutions: [], isComplete: false });
      const question = questionOf(form, rule);
      state.setState({ asked: { question, form } });

      const names = await builtInNames(question, signal);
      const known = state.getState().solutions;
      const { isProved } = await searchInWorkers(
        editor,
        { question, aim: 'all', known },
        {
          signal,
          onSolution: (solution) => addFind(solution, rule, names),
          shouldStop: () => state.getState().solutions.length >= known.length + FINDS_AT_A_TIME,
        },
      );
      state.setState({ isComplete: isProved });
    });
  }

  return {
    state,
    start,
    readFinds,

    forget(finds: readonly SolvedObject[]): void {
      changeFinds(finds, []);
      messages.toast(`Forgot ${countOf(finds.length, 'find')}`, { label: 'Undo', run: () => changeFinds([], finds) });
    },

    startPreset(preset: SearchForm): void {
      const hadMarks = marksInUse(box.state.getState().form).length > 0;
      const { x, y } = centredOn(centreOf(rectOfBox(box.state.getState())), preset);
      box.change(preset, { x, y });
      box.bringIntoView();
      const { form } = box.state.getState();
      const undo = {
        label: 'Undo',
        run: () => box.travel('undo'),
        isStillValid: () => box.state.getState().form === form,
      };
      if (hadMarks) messages.toast('Your marks were cleared', undo);
      start();
    },

    /** Grows the box on every side, and searches again. Marks stay on their cells. */
    widen(this: void): void {
      const { form, corner } = box.state.getState();
      const [width, height] = [form.width, form.height].map((side) => Math.min(side + 2 * WIDENING, MOST_BOX_SIDE));
      const marks = marksInUse(form).map((mark) => ({ ...mark, x: mark.x + WIDENING, y: mark.y + WIDENING }));
      box.change({ width, height, marks }, { x: corner.x - WIDENING, y: corner.y - WIDENING });
      start();
    },
  };
}
