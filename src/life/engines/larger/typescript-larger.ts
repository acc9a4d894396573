// The Larger than Life kernel in TypeScript, for where Wasm is blocked or cannot handle a rule.
import { lowestBit } from '../../bits.ts';
import type { Job } from '../../jobs.ts';
import { ageCells, applyVerdicts, copyCells, outlineTile } from '../../kernel/fallback/larger-tiles.ts';
import type { StepPlan } from '../../rules/larger/step-plan.ts';
import { RowSweep } from '../../rules/larger/sweep.ts';
import {
  WORK_BETWEEN_YIELDS,
  workPerCell,
  type CallList,
  type LargerKernel,
  type LargerWindow,
} from './larger-kernel.ts';

function unpackRow(
  words: Int32Array,
  { cells, stride, height, planes }: LargerWindow,
  y: number,
  states: Uint8Array,
): void {
  states.fill(0);
  for (let plane = 0; plane < planes; plane++) {
    const weight = plane === 0 ? 1 : 1 << (plane - 1);
    for (let i = 0, at = cells + (plane * height + y) * stride; i < stride; i++)
      for (let word = words[at + i]; word !== 0; word &= word - 1) states[i * 32 + lowestBit(word)] += weight;
  }
}

/**
 * Packs verdict bytes, four to a word in `fours`, into bits. A multiplication gathers one bit of each into the top
 * four.
 */
function packRow(fours: Int32Array, words: Int32Array, to: number): void {
  for (let i = 0; i < fours.length; i += 8, to += 2) {
    let born = 0;
    let survives = 0;
    for (let part = 0; part < 8; part++) {
      born |= (Math.imul(fours[i + part] & 0x01010101, 0x10204080) >>> 28) << (4 * part);
      survives |= (Math.imul(fours[i + part] & 0x02020202, 0x08102040) >>> 28) << (4 * part);
    }
    words[to] = born;
    words[to + 1] = survives;
  }
}

function* computeVerdicts(memory: () => Int32Array, plan: StepPlan, window: LargerWindow): Job {
  const { stride, height, verdicts } = window;
  const width = stride * 32;
  const border = 2 * plan.range;
  const areaWords = (width - border) >> 5;
  const sweep = new RowSweep(plan, width, height);
  const bytes = new Uint8Array(width);
  const fours = new Int32Array(bytes.buffer, 0, areaWords * 8);
  const rows = Math.ceil(WORK_BETWEEN_YIELDS / width / workPerCell(plan) / 32);
  for (let y = 0; y < height; y++) {
    if (y % rows === rows - 1) yield;
    unpackRow(memory(), window, y, bytes);
    sweep.add(bytes, 0);
    if (y < border) continue;
    sweep.writeVerdicts(bytes);
    packRow(fours, memory(), verdicts + (y - border) * areaWords * 2);
  }
}

/** Its one list makes each call at once. */
export function typeScriptLarger(): LargerKernel {
  let words = new Int32Array(0);
  const list: CallList = {
    isFull: true,
    fill: (from, count, value) => words.fill(value, from, from + count),
    copyCells: (...rest) => copyCells(words, ...rest),
    applyVerdicts: (...rest) => applyVerdicts(words, ...rest),
    ageCells: (...rest) => ageCells(words, ...rest),
    outlineTile: (...rest) => outlineTile(words, ...rest),
    computeVerdicts: (plan, window) => computeVerdicts(() => words, plan, window),
  };
  return {
    get words() {
      return words;
    },
    grow(length) {
      const larger = new Int32Array(length);
      larger.set(words);
      words = larger;
    },
    scratchWords: () => 0,
    outlineTile: list.outlineTile,
    threadsFor: () => 1,
    callLists: () => [list],
    runLists: () => true,
    release() {},
  };
}
