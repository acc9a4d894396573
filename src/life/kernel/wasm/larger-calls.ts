// The exports of the Wasm kernel for Larger than Life. Its work comes as lists of calls in memory, so that any thread
// can make them. ../../engines/larger/wasm-call-list.ts writes the lists.
import {
  CALL_AGE_CELLS,
  CALL_APPLY_VERDICTS,
  CALL_COPY_CELLS,
  CALL_FILL,
  CALL_LISTS,
  CALL_OUTLINE_TILE,
  CALL_STORE,
  CALL_SWEEP,
} from '../larger-layout.ts';
import { setSweep, sweepRows, sweepSquares } from './larger';
import { ageCells, applyVerdicts, copyCells, outlineTile } from './larger-tiles';

export { tabulateTallies } from './larger';
export { outlineTile };

function wordAt(address: i32): i32 {
  return load<i32>(address * 4);
}

/** `at` is the address of the first argument. */
function makeCall(call: i32, count: i32, at: i32): void {
  const a = wordAt(at);
  const b = wordAt(at + 1);
  const c = wordAt(at + 2);
  const d = wordAt(at + 3);
  switch (call) {
    case CALL_FILL:
      memory.fill(a * 4, <u8>c, b * 4);
      break;
    case CALL_STORE:
      memory.copy(a * 4, (at + 1) * 4, (count - 1) * 4);
      break;
    case CALL_COPY_CELLS:
      copyCells(a, b, c, d, wordAt(at + 4), wordAt(at + 5), wordAt(at + 6), wordAt(at + 7));
      break;
    case CALL_SWEEP:
      setSweep((at + 3) * 4);
      if (c === 0) sweepSquares(a, b);
      else sweepRows(a, b, c);
      break;
    case CALL_APPLY_VERDICTS:
      applyVerdicts(a, b, c, d, wordAt(at + 4), wordAt(at + 5), wordAt(at + 6));
      break;
    case CALL_AGE_CELLS:
      ageCells(a, b, c, d);
      break;
    case CALL_OUTLINE_TILE:
      outlineTile(a, b, c, d);
      break;
  }
}

/** Makes the calls of one list. */
export function makeCalls(list: i32): void {
  const bounds = wordAt(CALL_LISTS) + list;
  for (let at = wordAt(bounds), end = wordAt(bounds + 1); at < end; at += 2 + wordAt(at + 1))
    makeCall(wordAt(at), wordAt(at + 1), at + 2);
}
