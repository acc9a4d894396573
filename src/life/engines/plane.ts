import { AutoEngine } from './auto.ts';
import type { PlaneEngine } from './engine.ts';
import { HashLifeEngine } from './hashlife/hashlife.ts';
import { StripEngine } from './strip.ts';
import { TilesEngine } from './tiles/tiles.ts';

const ENGINES = { auto: AutoEngine, tiles: TilesEngine, hashlife: HashLifeEngine };

export const planeEngine: PlaneEngine = (scene, resources, algorithm, firstRequest) =>
  scene.board.kind === 'plane' && scene.board.strip
    ? new StripEngine(scene, scene.board.strip, resources)
    : new ENGINES[algorithm](scene, resources, firstRequest);
