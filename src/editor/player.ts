import { EMPTY } from '../life/pattern/pattern.ts';
import { createCoreParts } from './core-parts.ts';
import { createLifetime } from './lifetime.ts';
import type { Opening } from './persistence/opening.ts';
import type { Services } from './services.ts';
import { createCursor } from './tools/cursor.ts';
import { createPainting } from './tools/painting.ts';
import { createPointers } from './tools/pointers.ts';

const blank = () => ({ cells: EMPTY, middle: { x: 0, y: 0 } });

/** A figure, without a screen: it plays, and can be painted on. It has none of the studio's tools or files. */
export function createPlayer(services: Services, opening: Opening = {}) {
  const core = createCoreParts(services, opening, blank);
  const pointers = createPointers({ ...core, beginGesture: createPainting(core) });
  /** Opens a pattern as the board. */
  const load = (input: string | Uint8Array) => core.loader.load(input);
  const parts = { ...core, pointers, cursor: createCursor(core), load };
  return { ...parts, ...createLifetime(parts) };
}

/** What the parts of a screen need. An `Editor` is one too. */
export type Player = ReturnType<typeof createPlayer>;
