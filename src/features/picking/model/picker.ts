// Turns a click into a selection of objects.
import { isNamed } from '../../../analysis/census/describe.ts';
import { liveCellsOnly } from '../../../analysis/environment.ts';
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { FeatureHost } from '../../../editor/host/feature-host.ts';
import type { Playback } from '../../../editor/playback/playback.ts';
import { pickedIn, type PickedObject } from '../../../editor/state/selected-part.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import { countOf } from '../../../editor/text/numbers.ts';
import { capitalised } from '../../../editor/text/sentences.ts';
import { decodeBoard } from '../../../formats/stored/saved-board.ts';
import { contains, type Point } from '../../../life/geometry/geometry.ts';
import { rectOf, roughPopulationOf } from '../../../life/pattern/measure.ts';
import type { Bytes } from '../../../simulation/protocol.ts';
import { labelOf } from '../../objects/index.ts';
import type { tasks as pickingTasks } from '../tasks.ts';
import type { ObjectCells } from '../worker/find-object.ts';
import { HOLLOW_RADIUS, onBoard, PICKING_RADIUS, sharedCells, squareAround } from './geometry.ts';
import { selectionOnBoard, unsettledObject } from './picked.ts';

/** On a running board a click reaches this many cells further, since a ship has flown on by the time it is paused. */
const RUNNING_REACH = 2;

interface PickerDependencies extends SharedState {
  board: Pick<OpenBoard, 'info' | 'ask' | 'changes'>;
  playback: Pick<Playback, 'pause'>;
  tasks: Pick<Tasks, 'of'>;
  features: Pick<FeatureHost, 'openPanel' | 'loadProvided'>;
}

/** A click on `cell`, which counts for live cells up to `reach` away. One that `adds` keeps the objects picked so far. */
export interface Click {
  readonly cell: Point;
  readonly reach: number;
  readonly adds: boolean;
}

function pickedObjectOf({ identity, cells, isReacting }: ObjectCells): PickedObject {
  if (identity.kind === 'unsettled' && !isNamed(identity)) return unsettledObject(cells);
  const name = capitalised(labelOf(identity));
  return isReacting
    ? { name: `${name} in a reaction`, kind: 'unsettled', cells }
    : { name, kind: identity.kind, cells };
}

export function createPicker({ board, playback, tasks, features, ui, messages }: PickerDependencies) {
  async function hasLiveCellsNear(cell: Point, radius: number): Promise<boolean> {
    const { rule } = board.info;
    const bytes = await board.ask('read', { part: squareAround(cell, radius) });
    return liveCellsOnly(decodeBoard(bytes, () => rule).scene).cells.root !== null;
  }

  /** An object can be picked without a name, so the Library's failure to load is no reason to refuse it. */
  const loadCards = () => features.loadProvided('patternCards').catch(() => undefined);

  /** Gives an object that repeats, and that the census has no name for, its name in the person's collections. */
  async function withCollectedName(object: ObjectCells, around: Bytes): Promise<ObjectCells> {
    const { identity, cells } = object;
    const rect = rectOf(cells);
    if (!rect || identity.period === 0 || isNamed(identity)) return object;
    const cards = await loadCards();
    const named = await cards?.nameObjects(around, [{ ...identity, rect, population: roughPopulationOf(cells) }]);
    return { ...object, identity: named?.[0] ?? identity };
  }

  /** The object at a click, or null. Undefined if the board has changed during the search. */
  async function objectAt({ cell, reach: usualReach }: Click): Promise<PickedObject | null | undefined> {
    const { playing, task } = ui.getState();
    const reach = usualReach + (playing ? RUNNING_REACH : 0);
    if (!(await hasLiveCellsNear(cell, playing ? reach : Math.max(reach, HOLLOW_RADIUS)))) return null;
    // A task that is under way may be a jump, which pausing ends.
    if (ui.getState().playing || task) playback.pause();
    const { changes } = board;
    const found = await tasks.of<typeof pickingTasks>('picking').run('Picking', async (call) => {
      const around = await board.ask('read', { part: squareAround(cell, PICKING_RADIUS) });
      const shapes = (await loadCards())?.builtInShapes() ?? [];
      const object = await call('objectNear', { board: around, cell, reach, shapes });
      return object && withCollectedName(object, around);
    });
    return board.changes === changes ? found && pickedObjectOf(found) : undefined;
  }

  /** Adds an object to the picked ones, or takes out those that it has cells of. */
  function toggle(object: PickedObject): void {
    const { board: edges } = board.info;
    const before = pickedIn(ui.getState())?.objects ?? [];
    const cells = onBoard(object.cells, edges);
    const others = before.filter((each) => !sharedCells(cells, onBoard(each.cells, edges)).root);
    const isAdded = others.length === before.length;
    const objects = isAdded ? [...before, object] : others;
    ui.patch({ selection: selectionOnBoard(objects, edges) });
    messages.announce(
      `${isAdded ? 'Added' : 'Took out'}: ${object.name}. ${countOf(objects.length, 'object')} selected`,
    );
  }

  async function pickNow(click: Click): Promise<void> {
    const before = ui.getState().selection;
    const isInRectangle = before !== null && !before.only && contains(before, click.cell);
    // The old selection goes at once, so that a key which follows the click closely cannot act on it.
    if (!click.adds && !isInRectangle) ui.patch({ selection: null });
    const { selection } = ui.getState();
    const object = await objectAt(click);
    const now = ui.getState();
    if (object === undefined || now.selection !== selection || now.tool !== 'select' || now.stamp) return;
    if (!object) {
      if (!isInRectangle && !click.adds) messages.announce('Nothing selected');
    } else if (click.adds && selection?.only) {
      toggle(object);
    } else {
      ui.patch({ selection: selectionOnBoard([object], board.info.board) });
      messages.announce(`Selected: ${object.name}`);
    }
  }

  /** The latest click, until it has been answered. Clicks wait for each other, so that none with Shift is lost. */
  let pending: Promise<void> | null = null;

  function pick(click: Click): void {
    const done = pending ? pending.then(() => pickNow(click)) : pickNow(click);
    const ended = done.catch(messages.report).finally(() => {
      if (pending === ended) pending = null;
    });
    pending = ended;
  }

  ui.subscribe((state) => {
    const picked = pickedIn(state);
    if (state.addsObjects && !picked) ui.patch({ addsObjects: false });
    if (!picked || !features.openPanel(state)?.selectsArea) return;
    // A panel that asks for an area gets the objects' box.
    const { x, y, width, height } = picked;
    ui.patch({ selection: { x, y, width, height } });
  });

  return { pick };
}

export type Picker = ReturnType<typeof createPicker>;
