import { rulesOfBoard } from '../formats/stored/saved-board.ts';
import { isLifeSource } from '../life/engines/engine.ts';
import type { Edit } from './protocol.ts';

/** Tells whether a call may bring the simulation a rule other than Life. Only `open` and `edit` can. */
export function needsFamilies(method: string, [firstArgument]: unknown[]): boolean {
  if (method === 'open') return !rulesOfBoard(firstArgument).every(isLifeSource);
  if (method !== 'edit') return false;
  const edit = firstArgument as Edit;
  if (edit.kind === 'clear' || edit.kind === 'randomize') return !!edit.another && !isLifeSource(edit.another);
  return edit.kind === 'rule';
}
