// The automatic step size. It starts at about a generation for each cell that a pixel spans, so that a spaceship
// crosses the screen at the same rate at any zoom. It doubles while the picture stands still and the run keeps up.
import type { Editor } from '../../../editor/editor.ts';
import { hasFreeCamera, MAX_STEP_POWER, stepSizeOf } from '../../../editor/state/ui-state.ts';
import { clamp } from '../../../life/bits.ts';
import { changeBetween, patchesOf, type Patches } from './visible-change.ts';

/** The step is reviewed after at least this long, and at least this many ticks. */
const REVIEW_MS = 500;
const REVIEW_TICKS = 2;
/** Ticks come at least once a second, so a longer gap is a pause or a hidden tab. */
const LONGEST_GAP_MS = 1500;
/** A step that has shown no new generation for this long is halved. */
const STALLED_MS = 2000;
/** A picture that changes by less than this share between two reviews looks still. */
const STILL_CHANGE = 0.04;
const MAX_DOUBLINGS = 6;

/** The ticks since the last review. */
interface ReviewPeriod {
  readonly startedAt: number;
  readonly generation: bigint;
  readonly patches: Patches;
  ticks: number;
}

export function startAutoStep({ board, ui, live, frames, services }: Editor): void {
  /** How many times the step that suits the zoom has been doubled, or if negative, halved. */
  let doublings = 0;
  /** The power that was last chosen here. Any other in the UI state is someone else's choice. */
  let chosen = 0;
  let period: ReviewPeriod | null = null;
  let tickedAt = -Infinity;

  const isAuto = () => ui.getState().stepChoice === 'auto';

  /** The logarithm of the cells that a pixel spans, or 0 where single cells show. */
  const zoomPower = () => Math.max(0, -Math.log2(live.getState().scale));

  /** The nearer the view, the fewer doublings count, so that the step is 1 again by the time that cells show. */
  function applyStep(): void {
    if (!isAuto()) return;
    if (!hasFreeCamera(ui.getState())) return ui.patch({ stepPower: 0, stepChoice: 'none' });
    const zoom = zoomPower();
    chosen = clamp(Math.floor(zoom + Math.min(doublings, zoom)), 0, MAX_STEP_POWER);
    ui.patch({ stepPower: chosen });
  }

  function restart(): void {
    doublings = 0;
    period = null;
    applyStep();
  }

  function changeDoublings(by: 1 | -1): void {
    const zoom = zoomPower();
    doublings = clamp(Math.min(doublings, Math.ceil(zoom)) + by, -Math.floor(zoom), MAX_DOUBLINGS);
    applyStep();
  }

  function onTick(): void {
    const { picture } = frames;
    const now = services.date();
    if (now - tickedAt > LONGEST_GAP_MS) period = null;
    tickedAt = now;
    if (!isAuto() || zoomPower() === 0 || !picture) return;
    const { generation } = picture;
    period ??= { startedAt: now, generation, patches: patchesOf(picture), ticks: 0 };
    period.ticks++;
    const advanced = generation - period.generation;
    if (now - period.startedAt < (advanced === 0n ? STALLED_MS : REVIEW_MS) || period.ticks <= REVIEW_TICKS) return;

    const patches = patchesOf(picture);
    const keepsUp = advanced * 2n >= BigInt(period.ticks - 1) * stepSizeOf(ui.getState());
    const looksStill = (changeBetween(period.patches, patches) ?? 1) < STILL_CHANGE;
    if (advanced === 0n) changeDoublings(-1);
    else if (keepsUp && (looksStill || doublings < 0)) changeDoublings(1);
    period = { startedAt: now, generation, patches, ticks: 1 };
  }

  ui.subscribe(({ stepChoice, stepPower, playing, info }, before) => {
    if (!playing) period = null;
    if (stepChoice !== 'auto') return;
    if (before.stepChoice !== 'auto') restart();
    else if (stepPower !== before.stepPower && stepPower !== chosen) ui.patch({ stepChoice: 'fixed' });
    else if (info !== before.info) applyStep();
  });
  live.subscribe(({ scale }, before) => {
    if (scale !== before.scale) applyStep();
  });
  board.on('replaced', restart);
  board.on('ticked', onTick);
  restart();
}
