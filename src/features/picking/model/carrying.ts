// Lifts picked objects into the hand as the armed stamp, which gives them a stamp's forecast and snaps. The board keeps
// them where they were until they are put down, so giving up, a reload or a closed tab has nothing to take back.
import { symmetriesOf, ORIENTATIONS } from '../../../analysis/symmetries.ts';
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { Commands, NamedCommand } from '../../../editor/host/commands.ts';
import type { Gesture } from '../../../editor/host/gesture.ts';
import type { Ghost } from '../../../editor/state/armed-stamp.ts';
import { nameOfPicked, pickedIn, type PickedObjects } from '../../../editor/state/selected-part.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { UiState } from '../../../editor/state/ui-state.ts';
import { countOf } from '../../../editor/text/numbers.ts';
import type { Stamping } from '../../../editor/tools/stamping.ts';
import { centredOn, centreOf, rectAround, type Point } from '../../../life/geometry/geometry.ts';
import { rigidMove, type RigidMove } from '../../../life/geometry/rigid-move.ts';
import { patternOf } from '../../../life/pattern/builder.ts';
import { sameCells } from '../../../life/pattern/combine.ts';
import { cellsOf, rectOf } from '../../../life/pattern/measure.ts';
import { translate, type Pattern } from '../../../life/pattern/pattern.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import type { ObjectEditor } from './object-editor.ts';
import { cellsAfter, objectsAfter, shiftOntoBoard, unsettledObject } from './picked.ts';

/** The commands that leave objects in the hand, besides those that need a stamp. Any other puts them down first. */
const KEEP_IN_HAND = new Set(['escape', 'nudge', 'cursorPress', 'controls', 'forecast', 'grid', 'fit']);

interface CarryingDependencies extends SharedState {
  board: Pick<OpenBoard, 'info'>;
  stamping: Pick<Stamping, 'ghostOf' | 'park' | 'place'>;
  commands: Pick<Commands, 'on' | 'run'>;
  objectEditor: Pick<ObjectEditor, 'moveTo'>;
}

function needsStamp({ when }: NamedCommand, state: UiState): boolean {
  const unselected = { ...state, selection: null };
  return when !== undefined && when(unselected) && !when({ ...unselected, stamp: null });
}

/** The rigid move that takes the picked cells to `cells`. There is none if those are another phase of them. */
function moveOnto(picked: PickedObjects, cells: Pattern, rule: Rule): RigidMove | undefined {
  const target = rectOf(cells) ?? picked;
  const own = cellsOf(translate(picked.only, -picked.x, -picked.y));
  return (rule.hexagonal ? symmetriesOf(rule) : ORIENTATIONS)
    .map((orient) => {
      const corner = rectAround(own.map(orient));
      return rigidMove(picked, { x: target.x - corner.x, y: target.y - corner.y }, orient);
    })
    .find((move) => sameCells(cellsAfter(move, picked.only), cells));
}

export function createCarrying(dependencies: CarryingDependencies) {
  const { board, stamping, commands, objectEditor, ui, messages, screenHooks } = dependencies;

  function putDown(picked: PickedObjects, ghost: Ghost): void {
    if (ui.getState().stamp?.lifted?.from !== picked) return;
    ui.patch({ stamp: null });
    const frame = centredOn(ghost.centre, ghost.size);
    const cells = translate(ghost.cells, frame.x, frame.y);
    const name = nameOfPicked(picked);
    const [first, second] = picked.objects;
    const move = moveOnto(picked, cells, board.info.rule);
    // In another phase the objects can no longer be told apart, so they go on as one.
    const asOne = second || first.kind === 'unsettled' ? unsettledObject(cells) : { ...first, cells };
    const ships = (ghost.shipsInTheWay ?? []).map((ship) => unsettledObject(patternOf(ship)));
    const moved = move
      ? objectEditor.moveTo(objectsAfter(move, picked.objects), move, ships)
      : objectEditor.moveTo([second ? { ...asOne, name } : asOne], rigidMove(centreOf(picked), ghost.centre), ships);
    if (moved && ships.length > 0) messages.toast(`Removed ${countOf(ships.length, 'ship')} to make room`);
    const { x, y } = centreOf(moved ?? picked);
    messages.announce(moved ? `Moved to column ${x}, row ${y}: ${name}` : `Put back: ${name}`);
  }

  /** Puts any lifted objects down where their preview is. */
  function putDownNow(): void {
    const { stamp } = ui.getState();
    stamp?.lifted?.putDown(stamping.ghostOf(stamp));
  }

  /** Takes the picked objects into the hand, held where they are. */
  function lift(): void {
    const picked = pickedIn(ui.getState());
    if (!picked || ui.getState().stamp) return;
    const { x, y, width, height, only } = picked;
    const lifted = { from: picked, putDown: (ghost: Ghost) => putDown(picked, ghost) };
    const parked = { centre: centreOf(picked), from: null };
    const cells = translate(only, -x, -y);
    ui.patch({ stamp: { name: nameOfPicked(picked), cells, size: { width, height }, parked, lifted } });
  }

  commands.on('running', (command) => {
    const state = ui.getState();
    if (state.stamp?.lifted && !KEEP_IN_HAND.has(command.name) && !needsStamp(command, state)) putDownNow();
  });
  ui.subscribe(({ stamp, selection }) => {
    if (stamp?.lifted && stamp.lifted.from !== selection) ui.patch({ stamp: null });
  });

  return {
    lift,
    putDownNow,

    /** Lifts the objects if they are not in the hand yet, and moves them as an arrow key moves a stamp. */
    nudge(this: void, key: string): void {
      if (!ui.getState().stamp) {
        lift();
        // The selection's buttons make way for the stamp's, and Enter must reach the board.
        screenHooks.focusCanvas();
      }
      commands.run('nudgeStamp', key);
    },

    /** Begins a drag that has taken hold of the picked objects at the cell `first`. */
    beginDrag(first: Point): Gesture {
      const picked = pickedIn(ui.getState());
      const stampInHand = () => (ui.getState().stamp?.lifted?.from === picked ? ui.getState().stamp : null);
      const putBack = () => {
        if (stampInHand()) ui.patch({ stamp: null });
      };
      let last = first;
      lift();
      return {
        move({ cell }) {
          const stamp = stampInHand();
          if (!picked || !stamp || (cell.x === last.x && cell.y === last.y)) return;
          last = cell;
          const home = centreOf(picked);
          const centre = { x: home.x + cell.x - first.x, y: home.y + cell.y - first.y };
          const shift = shiftOntoBoard(centredOn(centre, stamp.size), board.info.board);
          stamping.park({ x: centre.x + shift.x, y: centre.y + shift.y });
        },
        commit() {
          if (stampInHand()) stamping.place(null, false);
        },
        cancel: putBack,
      };
    },
  };
}

export type Carrying = ReturnType<typeof createCarrying>;
