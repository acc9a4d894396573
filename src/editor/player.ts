import { EMPTY } from '../life/pattern/pattern.ts';
import { assemble } from './assemble.ts';
import type { Welcome } from './changes/sizing.ts';
import { createCoreParts } from './core-parts.ts';
import type { AnyFeature } from './host/feature-host.ts';
import type { Feature } from './host/feature.ts';
import type { Services } from './services/services.ts';
import type { InitialOptions } from './state/initial-options.ts';
import { createCursor } from './tools/cursor.ts';
import { createPainting } from './tools/painting.ts';
import { createPointers } from './tools/pointers.ts';

export const blankWelcome: Welcome = () => ({ cells: EMPTY, middle: { x: 0, y: 0 } });

function assemblePlayer(services: Services, features: readonly AnyFeature[], initialOptions: InitialOptions = {}) {
  const core = createCoreParts(services, features, initialOptions, blankWelcome);
  const pointers = createPointers({ ...core, beginGesture: createPainting(core) });
  return assemble({ ...core, pointers, cursor: createCursor(core), load: core.loader.load });
}

/**
 * A figure without a screen. It plays and can be painted on, but lacks the studio's tools. Every `Editor` is also a
 * `Player`.
 */
export type Player = ReturnType<typeof assemblePlayer>;

export const createPlayer: (
  services: Services,
  features: readonly Feature<Player>[],
  initialOptions?: InitialOptions,
) => Player = assemblePlayer;
