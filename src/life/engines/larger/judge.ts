import { lowestBit } from '../../bits.ts';
import type { Job } from '../../jobs.ts';
import type { Plan } from '../../rules/larger/plan.ts';
import { Sweep } from '../../rules/larger/sweep.ts';
import { WINDOW_START, type Window } from './windows.ts';

/**
 * Works out a window's verdicts, which hold until it is next called. For each word of the area, in reading order, there
 * are two: which cells would be in state 1 next if they were in state 0, and which if they were in state 1.
 */
export type Judge = (plan: Plan, window: Window) => Job<Int32Array>;

/** About a third of a millisecond of SIMD. */
const WORK_BETWEEN_YIELDS = 2 ** 22;

export const rowsBetweenYields = ({ taps, sums, accepted }: Plan, width: number): number =>
  Math.ceil(
    WORK_BETWEEN_YIELDS / width / (taps.length / 3 + 4 * sums.length + accepted[0].length + accepted[1].length),
  );

/** What either judge needs for a window, the window included. */
export const scratchBytes = ({ sums }: Plan, stride: number, height: number, planes: number): number =>
  stride * (height * (32 + 4 * planes + 12) + 32 * 8 * (3 * sums.length + 2));

function unpackRow({ words, stride, height, planes }: Window, y: number, states: Uint8Array): void {
  states.fill(0);
  for (let plane = 0; plane < planes; plane++) {
    const worth = plane === 0 ? 1 : 1 << (plane - 1);
    for (let i = 0, at = WINDOW_START + (plane * height + y) * stride; i < stride; i++)
      for (let word = words[at + i]; word !== 0; word &= word - 1) states[i * 32 + lowestBit(word)] += worth;
  }
}

/** `fours` has four cells' verdicts to a word. A multiplication gathers one bit of each into the top four. */
function packRow(fours: Int32Array, verdicts: Int32Array, to: number): void {
  for (let i = 0; i < fours.length; i += 8, to += 2) {
    let born = 0;
    let survives = 0;
    for (let part = 0; part < 8; part++) {
      born |= (Math.imul(fours[i + part] & 0x01010101, 0x10204080) >>> 28) << (4 * part);
      survives |= (Math.imul(fours[i + part] & 0x02020202, 0x08102040) >>> 28) << (4 * part);
    }
    verdicts[to] = born;
    verdicts[to + 1] = survives;
  }
}

export function* judgeInTypeScript(plan: Plan, window: Window): Job<Int32Array> {
  const { stride, height } = window;
  const [width, border] = [stride * 32, 2 * plan.range];
  const areaWords = (width - border) >> 5;
  const verdicts = new Int32Array(areaWords * 2 * (height - border));
  const sweep = new Sweep(plan, width, height);
  const bytes = new Uint8Array(width);
  const fours = new Int32Array(bytes.buffer, 0, areaWords * 8);
  const rows = Math.ceil(rowsBetweenYields(plan, width) / 8);
  for (let y = 0; y < height; y++) {
    if (y % rows === rows - 1) yield;
    unpackRow(window, y, bytes);
    sweep.add(bytes, 0);
    if (y < border) continue;
    sweep.judge(bytes);
    packRow(fours, verdicts, (y - border) * areaWords * 2);
  }
  return verdicts;
}
