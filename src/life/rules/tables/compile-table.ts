import type { Diagram } from './definition.ts';
import { Demands } from './demands.ts';
import { DiagramBuilder } from './diagram-builder.ts';
import { candidateOf, expand } from './expand.ts';
import { MAX_COMPILING_STEPS, overLimit, type Fail } from './limits.ts';
import { ListPool } from './list-pool.ts';
import { Partition } from './partition.ts';
import type { Table } from './read-table.ts';

/** Room for the node that is being made at one depth. */
interface Level {
  /** The moves that the candidates allow: a set for the cell, and the candidate that is then left. */
  readonly sets: number[];
  readonly rests: number[];
  /** For each state, the first state that no move tells from it. */
  readonly firstAlike: Int32Array;
  readonly entries: Int32Array;
  /** The demand that any states of the later cells meet. */
  readonly anything: number;
}

/**
 * Asks about one cell after another, keeping a list of the candidates that can still match, in order.
 * Equal lists make equal nodes, so each list is put in a standard form and compiled once.
 */
class Compiler {
  private readonly demands: Demands;
  private readonly builder: DiagramBuilder;
  private readonly partition: Partition;
  /** By depth less one. */
  private readonly levels: readonly Level[];
  private readonly lists = new ListPool();
  private readonly nodeOfList: number[] = [];
  private list = new Int32Array(64);
  /** For each demand or set, the last pass in which it was seen. */
  private seen = new Int32Array(64);
  private pass = 0;
  private steps = 0;

  constructor(
    private readonly table: Table,
    private readonly fail: Fail,
  ) {
    const { states, neighbourhood } = table;
    this.demands = new Demands(states, (steps) => this.spend(steps));
    this.builder = new DiagramBuilder(states, fail);
    this.partition = new Partition(states);
    this.levels = neighbourhood.cells.map((_, later) => ({
      sets: [],
      rests: [],
      firstAlike: new Int32Array(states),
      entries: new Int32Array(states),
      anything: this.demands.anything(later),
    }));
  }

  compile(): Diagram {
    const candidates = expand(this.table, this.demands);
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
    const { demands } = this;
    const { sets, rests } = this.levels[depth - 1];
    const anyOrder = this.table.symmetry === 'permute' && depth < this.levels.length && depth > 1;
    let moves = 0;
    for (let i = 0; i < length; i++) {
      const demand = candidates[i] >>> 8;
      const result = candidates[i] & 255;
      if (anyOrder) {
        for (const { set, rest } of demands.movesInAnyOrder(demand)) {
          sets[moves] = set;
          rests[moves++] = candidateOf(rest, result);
        }
      } else {
        sets[moves] = demands.firstOf(demand);
        rests[moves++] = candidateOf(demands.restOf(demand), result);
      }
    }
    if (moves > this.list.length) this.list = new Int32Array(moves * 2);
    const known = Math.max(demands.size, demands.flags.length);
    if (known > this.seen.length) this.seen = new Int32Array(known * 2);
    return moves;
  }

  private groupStates({ sets, firstAlike }: Level, moves: number): void {
    const { seen, partition } = this;
    const pass = ++this.pass;
    partition.reset();
    for (let move = 0; move < moves; move++) {
      if (seen[sets[move]] === pass) continue;
      seen[sets[move]] = pass;
      const splitter = this.demands.splitters[sets[move]];
      partition.split(splitter);
      this.spend(2 * splitter.length);
    }
    partition.writeFirsts(firstAlike);
  }

  /** Where a state leads: to a node or, from the last cell, to a result. */
  private entry(depth: number, moves: number, state: number): number {
    const { sets, rests, anything } = this.levels[depth - 1];
    const { flags } = this.demands;
    const { list, seen } = this;
    const pass = ++this.pass;
    let length = 0;
    let move = 0;
    // Every list ends in a candidate that matches anything. That hides all after it, as a demand hides its repeats.
    for (; move < moves; move++) {
      if (!flags[sets[move]][state]) continue;
      const demand = rests[move] >>> 8;
      if (demand === anything) break;
      if (seen[demand] !== pass) list[length++] = rests[move];
      seen[demand] = pass;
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
      // A list that is kept costs more, so that the limit on steps bounds memory too.
      this.spend(40 + 12 * length);
      // The place is taken first, because deeper lists are added meanwhile.
      this.nodeOfList.push(0);
      this.nodeOfList[id] = this.node(depth - 1, list, length);
    }
    return this.nodeOfList[id];
  }
}

/** Among neighbouring candidates with one result the order makes no difference, so they are sorted. */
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

/** The cell itself is asked about first, and then its neighbours as a transition lists them. */
export const compileTable = (table: Table, fail: Fail): Diagram => new Compiler(table, fail).compile();
