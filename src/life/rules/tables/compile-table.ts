// Compiles a rule file's @TABLE to a decision diagram. A candidate is a transition that can still match: a condition on
// the remaining cells (see conditions.ts) and a result state, packed by `candidateOf`.
import { ConditionPool } from './conditions.ts';
import type { Diagram } from './definition.ts';
import { DiagramBuilder } from './diagram-builder.ts';
import { candidateOf, expand } from './expand.ts';
import { MAX_COMPILING_STEPS, overLimit, type Fail } from './limits.ts';
import { ListPool } from './list-pool.ts';
import { Partition } from './partition.ts';
import type { RuleTable } from './read-table.ts';

/** Working arrays for the node that is being built at one depth. The depth is the number of cells left to test. */
interface DepthScratch {
  /**
   * The moves that the candidates allow. In move i, a cell whose state is in `sets[i]` leaves the candidate `rests[i]`.
   */
  readonly sets: number[];
  readonly rests: number[];
  /** For each state, the lowest state that every move treats the same way. */
  readonly firstAlike: Int32Array;
  readonly entries: Int32Array;
  /** The condition that the later cells meet whatever their states. */
  readonly anything: number;
}

/**
 * Tests one cell after another, keeping an ordered list of the candidates that can still match. Equal lists make equal
 * nodes, so each list is put in a standard form and compiled once.
 */
class Compiler {
  private readonly conditions: ConditionPool;
  private readonly builder: DiagramBuilder;
  private readonly partition: Partition;
  /** Indexed by depth - 1. */
  private readonly levels: readonly DepthScratch[];
  private readonly lists = new ListPool();
  private readonly nodeOfList: number[] = [];
  private list = new Int32Array(64);
  /** For each condition or set, the last pass in which it was seen. */
  private seen = new Int32Array(64);
  private pass = 0;
  private steps = 0;

  constructor(
    private readonly table: RuleTable,
    private readonly fail: Fail,
  ) {
    const { states, neighbourhood } = table;
    this.conditions = new ConditionPool(states, (steps) => this.spend(steps));
    this.builder = new DiagramBuilder(states, fail);
    this.partition = new Partition(states);
    this.levels = neighbourhood.cells.map((_, later) => ({
      sets: [],
      rests: [],
      firstAlike: new Int32Array(states),
      entries: new Int32Array(states),
      anything: this.conditions.anything(later),
    }));
  }

  compile(): Diagram {
    const candidates = expand(this.table, this.conditions);
    const root = this.node(this.levels.length, candidates, candidates.length);
    return this.builder.finish(this.table.neighbourhood.cells, root);
  }

  private spend(steps: number): void {
    this.steps += steps;
    if (this.steps > MAX_COMPILING_STEPS) this.fail(overLimit(MAX_COMPILING_STEPS, 'steps of compiling'));
  }

  private node(depth: number, candidates: Int32Array, length: number): number {
    const level = this.levels[depth - 1];
    const { firstAlike, entries } = level;
    const moves = this.listMoves(depth, candidates, length);
    this.groupStates(level, moves);
    for (let state = 0; state < entries.length; state++) {
      entries[state] = firstAlike[state] < state ? entries[firstAlike[state]] : this.entry(depth, moves, state);
    }
    this.spend(40 + 2 * entries.length + 4 * moves);
    return this.builder.node(depth, entries);
  }

  private listMoves(depth: number, candidates: Int32Array, length: number): number {
    const { conditions } = this;
    const { sets, rests } = this.levels[depth - 1];
    const anyOrder = this.table.symmetry === 'permute' && depth < this.levels.length && depth > 1;
    let moves = 0;
    for (let i = 0; i < length; i++) {
      const condition = candidates[i] >>> 8;
      const result = candidates[i] & 255;
      if (anyOrder) {
        for (const { set, rest } of conditions.movesInAnyOrder(condition)) {
          sets[moves] = set;
          rests[moves++] = candidateOf(rest, result);
        }
      } else {
        sets[moves] = conditions.firstOf(condition);
        rests[moves++] = candidateOf(conditions.restOf(condition), result);
      }
    }
    if (moves > this.list.length) this.list = new Int32Array(moves * 2);
    const known = Math.max(conditions.size, conditions.flags.length);
    if (known > this.seen.length) this.seen = new Int32Array(known * 2);
    return moves;
  }

  private groupStates({ sets, firstAlike }: DepthScratch, moves: number): void {
    const { seen, partition } = this;
    const pass = ++this.pass;
    partition.reset();
    for (let move = 0; move < moves; move++) {
      if (seen[sets[move]] === pass) continue;
      seen[sets[move]] = pass;
      const splitter = this.conditions.splitters[sets[move]];
      partition.split(splitter);
      this.spend(2 * splitter.length);
    }
    partition.writeFirsts(firstAlike);
  }

  /** Where one state of the tested cell leads: to the next node or, from the last cell, to a result. */
  private entry(depth: number, moves: number, state: number): number {
    const { sets, rests, anything } = this.levels[depth - 1];
    const { flags } = this.conditions;
    const { list, seen } = this;
    const pass = ++this.pass;
    let length = 0;
    let move = 0;
    // Every list ends in a candidate that matches anything, which hides all candidates after it. In the same way, a
    // condition hides any later copy of itself.
    for (; move < moves; move++) {
      if (!flags[sets[move]][state]) continue;
      const condition = rests[move] >>> 8;
      if (condition === anything) break;
      if (seen[condition] !== pass) list[length++] = rests[move];
      seen[condition] = pass;
    }
    this.spend(move + 4);
    const last = rests[move];
    if (depth === 1) return last & 255;
    while (length && (list[length - 1] & 255) === (last & 255)) length--;
    sortRuns(list, length);
    list[length++] = last;
    this.spend(20 + 3 * length);

    const known = this.lists.size;
    const id = this.lists.add(depth, list, length);
    if (id === known) {
      // A list that is stored costs extra steps, so that the limit on steps bounds memory too.
      this.spend(40 + 12 * length);
      // Reserve the list's slot first, because the recursion adds deeper lists.
      this.nodeOfList.push(0);
      this.nodeOfList[id] = this.node(depth - 1, list, length);
    }
    return this.nodeOfList[id];
  }
}

/** Sorts each run of neighbouring candidates that have the same result, since their order makes no difference. */
function sortRuns(list: Int32Array, length: number): void {
  for (let start = 0, end = 1; start < length; start = end++) {
    while (end < length && (list[end] & 255) === (list[start] & 255)) end++;
    if (end - start > 24) list.subarray(start, end).sort();
    else {
      for (let next = start + 1; next < end; next++) {
        const candidate = list[next];
        let place = next;
        for (; place > start && list[place - 1] > candidate; place--) list[place] = list[place - 1];
        list[place] = candidate;
      }
    }
  }
}

/** The diagram tests the cell itself first, and then its neighbours in the order that a transition lists them. */
export const compileTable = (table: RuleTable, fail: Fail): Diagram => new Compiler(table, fail).compile();
