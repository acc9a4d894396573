// Reads Golly's macrocell format: a quadtree with one node on each line, children first.
import { PatternError } from '../../life/errors.ts';
import { checkTreeSize } from '../../life/pattern/builder.ts';
import { LeafAllocator } from '../../life/pattern/leaf-allocator.ts';
import {
  branch,
  EMPTY,
  leaf,
  LEAF_LEVEL,
  LEAF_WORDS,
  MAX_LEVEL,
  planeBitsOf,
  planesFor,
  sideOf,
  type Node,
  type Pattern,
} from '../../life/pattern/pattern.ts';
import { SceneDraft, type OpenedScene } from '../draft.ts';
import { MAX_MACROCELL_NODES } from '../limits.ts';
import { quote, type SourceText } from '../source.ts';

const RECORD_WORDS = 5;
/** The level of a record whose words are the rows of an 8 × 8 leaf, a byte each, and not its children. */
const PICTURE = -3;

/** The file's nodes as flat records: the level, then four children, states or rows. Number 0 is the empty node. */
class NodeRecords {
  words = new Int32Array(1024 * RECORD_WORDS);
  count = 1;
  private leaves = 0;
  private branches = 0;

  levelOf(number: number): number {
    return Math.abs(this.words[number * RECORD_WORDS]);
  }

  add(level: number, parts: readonly number[]): void {
    if (level === LEAF_LEVEL) this.leaves++;
    if (level > LEAF_LEVEL) this.branches++;
    checkTreeSize(this.leaves, this.branches);
    if (this.count > MAX_MACROCELL_NODES)
      throw new PatternError(
        `The macrocell file is too large: the limit is ${MAX_MACROCELL_NODES.toLocaleString('en-US')} nodes.`,
      );
    const at = this.count++ * RECORD_WORDS;
    if (at >= this.words.length) {
      const larger = new Int32Array(this.words.length * 2);
      larger.set(this.words);
      this.words = larger;
    }
    this.words[at] = level;
    for (let i = 0; i < parts.length; i++) this.words[at + 1 + i] = parts[i];
  }

  /** Counts the nodes that cannot be reached from the last one. */
  countUnreached(): number {
    const reached = new Uint8Array(this.count).fill(1, -1);
    let unreached = 0;
    for (let number = this.count - 1, at = number * RECORD_WORDS; number > 0; number--, at -= RECORD_WORDS) {
      if (reached[number] === 0) unreached++;
      else if (this.words[at] > 1) for (let part = 1; part <= 4; part++) reached[this.words[at + part]] = 1;
    }
    return unreached;
  }

  /** The last node is the root. Its middle is between rows 0 and 1, and columns -1 and 0. */
  toPattern(planes: number): Pattern {
    const root = this.count - 1;
    if (root === 0) return EMPTY;
    checkTreeSize(this.leaves * planes, this.branches);
    const allocator = new LeafAllocator();
    const built = Array.from<Node | undefined>({ length: this.count });
    const build = (number: number): Node => {
      let node = number === 0 ? null : built[number];
      if (node !== undefined) return node;
      const at = number * RECORD_WORDS;
      if (this.levelOf(number) > LEAF_LEVEL) node = branch([1, 2, 3, 4].map((part) => build(this.words[at + part])));
      else node = leaf(this.paint(number, allocator.blank(planes), 0, 0));
      built[number] = node;
      return node;
    };
    const half = sideOf(this.levelOf(root) - 1);
    return { root: build(root), level: Math.max(LEAF_LEVEL, this.levelOf(root)), x: -half, y: 1n - half };
  }

  private paint(number: number, bits: Int32Array, x: number, y: number): Int32Array {
    const { words } = this;
    const at = number * RECORD_WORDS;
    const level = words[at];
    if (level === PICTURE) {
      for (let row = 0; row < 8; row++)
        bits[(y + row) * 2 + (x >> 5)] |= ((words[at + 1 + (row >> 2)] >>> (row * 8)) & 255) << x;
      return bits;
    }
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const part = words[at + 1 + quadrant];
      const left = x + ((quadrant & 1) << (level - 1));
      const top = y + ((quadrant >> 1) << (level - 1));
      if (level > 1 && part !== 0) this.paint(part, bits, left, top);
      if (level > 1) continue;
      for (let planes = planeBitsOf(part), to = top * 2 + (left >> 5); planes; planes >>= 1, to += LEAF_WORDS)
        bits[to] |= (planes & 1) << left;
    }
    return bits;
  }
}

function readPicture(line: string, source: SourceText): number[] {
  const rows = [0, 0];
  for (let i = 0, x = 0, y = 0; i < line.length; i++) {
    const symbol = line[i];
    if (symbol === '$') {
      x = 0;
      y++;
      continue;
    }
    if (symbol !== '.' && symbol !== '*') source.fail(`${quote(symbol)} means nothing in a macrocell leaf.`);
    if (x > 7 || y > 7) source.fail('This leaf node is larger than 8 × 8 cells.');
    if (symbol === '*') rows[y >> 2] |= 1 << ((y & 3) * 8 + x);
    x++;
  }
  return rows;
}

function readNode(line: string, records: NodeRecords, draft: SceneDraft): void {
  const source: SourceText = draft.source;
  const match = /^(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)$/.exec(line);
  const hint = source.position >= source.text.length ? ' The file may be cut off.' : '';
  if (!match) source.fail(`${quote(line)} is not a macrocell node, which is a level and four numbers.${hint}`);
  const level = Number(match[1]);
  const parts = [Number(match[2]), Number(match[3]), Number(match[4]), Number(match[5])];
  if (level < 1) source.fail('A node cannot have level 0.');
  if (level > MAX_LEVEL) source.fail(`The tree is too deep: the limit is ${MAX_LEVEL} levels.`);
  if (level === 1) {
    draft.checkState(Math.max(...parts));
    return records.add(level, parts);
  }
  for (const child of parts) {
    if (child >= records.count)
      source.fail(`Node ${records.count} refers to node ${child}, which does not come before it.`);
    if (child > 0 && records.levelOf(child) !== level - 1) {
      source.fail(
        `Node ${records.count} has level ${level}, but refers to node ${child} of level ${records.levelOf(child)}.${hint}`,
      );
    }
  }
  records.add(level, parts);
}

export function readMacrocell(source: SourceText): OpenedScene {
  const draft = new SceneDraft(source);
  const records = new NodeRecords();
  source.nextLine();
  for (let line = source.nextLine(); line !== null; line = source.nextLine()) {
    const first = line[0];
    if (first === '.' || first === '*' || first === '$') records.add(PICTURE, readPicture(line, source));
    else if (first !== '#') {
      if (line) readNode(line, records, draft);
    } else if (/^#R(\s|$|[BbSs]?[\d/])/.test(line)) draft.setRule(line.slice(2));
    else if (/^#G[\s\d]/.test(line)) draft.setGeneration(line.slice(2));
    else draft.addHashLine(line);
  }
  // Each frame of a timeline has a root of its own.
  const unreached = source.text.includes('#FRAME') ? 0 : records.countUnreached();
  if (unreached > 0) draft.notice(`The file looks cut off: its last node leaves out ${unreached} of the others.`);
  return draft.finish(records.toPattern(planesFor(draft.highestState + 1)));
}
