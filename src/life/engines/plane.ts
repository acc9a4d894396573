import type { Scene } from '../scene.ts';
import { AutoEngine } from './auto.ts';
import type { Algorithm, Engine, Resources } from './engine.ts';
import { HashLifeEngine } from './hashlife/hashlife.ts';
import { StripEngine } from './strip.ts';
import { TilesEngine } from './tiles/tiles.ts';

const ENGINES = { auto: AutoEngine, tiles: TilesEngine, hashlife: HashLifeEngine };

/** Makes an engine for the plane or a strip of it. `firstRequest` is how many generations are wanted first. */
export function planeEngine(scene: Scene, resources: Resources, algorithm: Algorithm, firstRequest: bigint): Engine {
  if (scene.board.kind === 'plane' && scene.board.strip) return new StripEngine(scene, scene.board.strip, resources);
  return new ENGINES[algorithm](scene, resources, firstRequest);
}
