import { newSeed } from '../../../editor/services/seed.ts';
import type { tasks as rulesTasks } from '../tasks.ts';
import { encodeBoard } from '../../../formats/stored/saved-board.ts';
import { middleOf } from '../../../life/geometry/camera.ts';
import type { Size } from '../../../life/geometry/geometry.ts';
import { patternOf } from '../../../life/pattern/builder.ts';
import { sizeShapedLike, sideForRange } from '../../../life/pattern/soups.ts';
import { parseRule } from '../../../life/rules/parse-rule.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import { BLANK_SCENE, type Scene } from '../../../life/scene.ts';
import { PLANE, type Board } from '../../../life/topology/board.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import { ruleName } from './named-rules.ts';
import type { Opener } from '../../../editor/changes/opener.ts';
import type { BoardPreviews } from '../../../editor/changes/board-previews.ts';
import type { Playback } from '../../../editor/playback/playback.ts';
import type { Services } from '../../../editor/services/services.ts';
import { MAX_SPEED } from '../../../editor/state/settings.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import type { GalleryCard, RuleDemo } from './gallery.ts';
import { patches } from './seeds.ts';

const SOUP_SPEED = 20;
const STAGE_SHARE = 0.95;

export interface WatchRuleDependencies extends SharedState {
  open: Opener;
  viewport: Pick<Viewport, 'show' | 'size'>;
  previews: Pick<BoardPreviews, 'begin'>;
  playback: Pick<Playback, 'play'>;
  tasks: Pick<Tasks, 'of'>;
  services: Pick<Services, 'random'>;
}

/** A seed on its board, and the part of that which is in view at first. */
export function demoScene(rule: Rule, { seed, side, spreads }: RuleDemo, stage: Size): { scene: Scene; size: Size } {
  const size = sizeShapedLike(stage, side);
  const board: Board = spreads ? PLANE : { kind: 'bounded', ...size, wrap: true };
  return { scene: { ...BLANK_SCENE, rule, board, cells: patternOf(seed(size)) }, size };
}

/** Plays a rule on a board of its own. One Undo comes back, while Clear and Randomize carry on with the rule. */
async function show(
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
  // Closer than `frame` would go, which keeps a margin, whole pixels and the far corners of a board of hexagons.
  const scale = STAGE_SHARE * Math.min(viewport.size.width / size.width, viewport.size.height / size.height);
  viewport.show({ ...middleOf(size), scale });
  const stepPower = Math.max(0, Math.ceil(Math.log2(speed / (MAX_SPEED - 1))));
  ui.patch({ speedOverride: Math.round(speed / 2 ** stepPower), stepPower, follow: spreads });
  playback.play();
}

export async function watchCard(dependencies: WatchRuleDependencies, card: GalleryCard): Promise<void> {
  await show(dependencies, card.name, parseRule(card.text), card);
  dependencies.messages.toast(card.about);
}

const soupFor = ({ range }: Rule, seed: number): RuleDemo => ({
  seed: patches(range, seed),
  side: sideForRange(range),
  speed: SOUP_SPEED,
});

/** Any rule, on a new soup. */
export async function watchSoup(dependencies: WatchRuleDependencies, rule: Rule): Promise<void> {
  await show(dependencies, 'Soup', rule, soupFor(rule, newSeed(dependencies.services.random)));
  dependencies.messages.toast(`${ruleName(rule.text)} on a soup`);
}

/** Finds a lively rule in another worker, and shows it on the very soup on which it was judged. */
export async function surprise(dependencies: WatchRuleDependencies): Promise<void> {
  const { tasks, services, viewport, messages } = dependencies;
  const seed = newSeed(services.random);
  const stage = viewport.size;
  const rule = parseRule(
    await tasks.of<typeof rulesTasks>('rules').run('Trying rules', (call) => call('surprise', { seed, stage })),
  );
  await show(dependencies, 'Surprise', rule, soupFor(rule, seed), stage);
  messages.toast(`Surprise: ${ruleName(rule.text)}`, {
    label: 'Another',
    run: () => messages.attempt(surprise(dependencies)),
  });
}
