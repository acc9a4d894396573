// Shows a rule running on a board of its own: a gallery card's demo, any rule on a soup, or a random lively rule.
import type { BoardPreviews } from '../../../editor/changes/board-previews.ts';
import type { Opener } from '../../../editor/changes/opener.ts';
import type { Playback } from '../../../editor/playback/playback.ts';
import { newSeed } from '../../../editor/services/seed.ts';
import type { Services } from '../../../editor/services/services.ts';
import { MAX_SPEED } from '../../../editor/state/settings.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { encodeBoard } from '../../../formats/stored/saved-board.ts';
import { middleOf } from '../../../life/geometry/camera.ts';
import type { Size } from '../../../life/geometry/geometry.ts';
import { patternOf } from '../../../life/pattern/builder.ts';
import { sizeShapedLike, sideForRange } from '../../../life/pattern/soups.ts';
import { parseRule } from '../../../life/rules/parse-rule.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import { BLANK_SCENE, type Scene } from '../../../life/scene.ts';
import { PLANE, type Board } from '../../../life/topology/board.ts';
import type { tasks as rulesTasks } from '../tasks.ts';
import type { GalleryCard, RuleDemo } from './gallery.ts';
import { ruleName } from './named-rules.ts';
import { patches } from './seeds.ts';

const SOUP_SPEED = 20;
/** The share of the canvas that a demo fills at first. */
const STAGE_SHARE = 0.95;

export interface WatchRuleDependencies extends SharedState {
  open: Opener;
  viewport: Pick<Viewport, 'show' | 'size'>;
  previews: Pick<BoardPreviews, 'begin'>;
  playback: Pick<Playback, 'play'>;
  tasks: Pick<Tasks, 'of'>;
  services: Pick<Services, 'random'>;
}

/** Makes a demo's scene, on a board shaped like the canvas. `size` is the part that is in view at first. */
export function demoScene(rule: Rule, { seed, side, spreads }: RuleDemo, stage: Size): { scene: Scene; size: Size } {
  const size = sizeShapedLike(stage, side);
  const board: Board = spreads ? PLANE : { kind: 'bounded', ...size, wrap: true };
  return { scene: { ...BLANK_SCENE, rule, board, cells: patternOf(seed(size)) }, size };
}

/**
 * Plays a rule on a board of its own. One Undo returns to the user's board, while Clear and Randomize keep the rule.
 */
async function playDemo(
  dependencies: WatchRuleDependencies,
  name: string,
  rule: Rule,
  demo: RuleDemo,
  stage = dependencies.viewport.size,
): Promise<void> {
  const { open, viewport, previews, playback, settings, ui } = dependencies;
  const { speed, spreads = false } = demo;
  const { scene, size } = demoScene(rule, demo, stage);
  const layout = { kind: spreads ? 'infinite' : 'custom', cellPx: settings.getState().cellSize } as const;
  const bytes = encodeBoard({ scene: { ...scene, name }, layout, viewpoint: null });
  await previews.begin(() => open(bytes, { origin: 'opened' }, true), true);
  // `viewport.frame` would zoom out further, since it keeps a margin, whole pixels and the far corners of a hexagonal
  // board.
  const scale = STAGE_SHARE * Math.min(viewport.size.width / size.width, viewport.size.height / size.height);
  viewport.show({ ...middleOf(size), scale });
  // A speed above the limit on ticks a second is reached by taking several generations at each tick.
  const stepPower = Math.max(0, Math.ceil(Math.log2(speed / (MAX_SPEED - 1))));
  ui.patch({ speedOverride: Math.round(speed / 2 ** stepPower), stepPower, follow: spreads });
  playback.play();
}

export async function watchCard(dependencies: WatchRuleDependencies, card: GalleryCard): Promise<void> {
  await playDemo(dependencies, card.name, parseRule(card.text), card);
  dependencies.messages.toast(card.about);
}

const soupDemoFor = ({ range }: Rule, seed: number): RuleDemo => ({
  seed: patches(range, seed),
  side: sideForRange(range),
  speed: SOUP_SPEED,
});

/** Plays any rule on a new soup. */
export async function watchSoup(dependencies: WatchRuleDependencies, rule: Rule): Promise<void> {
  await playDemo(dependencies, 'Soup', rule, soupDemoFor(rule, newSeed(dependencies.services.random)));
  dependencies.messages.toast(`${ruleName(rule.text)} on a soup`);
}

/** Finds a lively rule in another worker, and plays it on the same soup that it was judged on. */
export async function surprise(dependencies: WatchRuleDependencies): Promise<void> {
  const { tasks, services, viewport, messages } = dependencies;
  const seed = newSeed(services.random);
  const stage = viewport.size;
  const rule = parseRule(
    await tasks.of<typeof rulesTasks>('rules').run('Trying rules', (call) => call('surprise', { seed, stage })),
  );
  await playDemo(dependencies, 'Surprise', rule, soupDemoFor(rule, seed), stage);
  messages.toast(`Surprise: ${ruleName(rule.text)}`, {
    label: 'Another',
    run: () => messages.attempt(surprise(dependencies)),
  });
}
