import * as v from 'valibot';
import { PatternError } from '../../life/errors.ts';
import { LEAF_LEVEL, MAX_LEVEL } from '../../life/pattern/pattern.ts';
import { parseRule } from '../../life/rules/parse-rule.ts';
import type { Scene } from '../../life/scene.ts';
import { clipToBoard, MAX_BOARD_SIDE } from '../../life/topology/board.ts';
import { damaged, decodeTree, encodeTree } from './saved-tree.ts';

// docs/storage.md describes this format. A change needs a new version, and the old one must still open.
const MAGIC = 0x4546494c; // "LIFE"
const VERSION = 1;
const PREFIX_WORDS = 4;

export const LAYOUT_KINDS = ['fit', 'classic', 'infinite', 'custom'] as const;
export type LayoutKind = (typeof LAYOUT_KINDS)[number];

/** Which of the editor's boards a scene is on, and the cell size that a Fit board was cut for. */
export interface Layout {
  readonly kind: LayoutKind;
  readonly cellPx: number;
  /** For a Fit board that came by link: other windows show it whole, since another size could change its future. */
  readonly ownSize?: boolean;
}

/** The cell in the middle of the view, and the CSS pixels that one cell spans. */
export interface Viewpoint {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export interface SavedBoard {
  readonly scene: Scene;
  readonly layout: Layout;
  /** Null shows the whole pattern. */
  readonly viewpoint: Viewpoint | null;
}

const between = (low: number, high: number) => v.pipe(v.number(), v.minValue(low), v.maxValue(high));
const whole = (low: number, high: number) => v.pipe(between(low, high), v.integer());
const digits = (shape: RegExp) =>
  v.pipe(
    v.string(),
    v.maxLength(100),
    v.regex(shape),
    v.transform((text) => BigInt(text)),
  );

export const ViewpointSchema = v.object({
  x: between(-1e80, 1e80),
  y: between(-1e80, 1e80),
  scale: between(1e-80, 1e4),
});

const Header = v.object({
  rule: v.string(),
  board: v.variant('kind', [
    v.object({ kind: v.literal('plane') }),
    v.object({
      kind: v.literal('bounded'),
      width: whole(1, MAX_BOARD_SIDE),
      height: whole(1, MAX_BOARD_SIDE),
      wrap: v.boolean(),
    }),
  ]),
  generation: digits(/^\d+$/),
  name: v.string(),
  comments: v.array(v.string()),
  layout: v.object({ kind: v.picklist(LAYOUT_KINDS), cellPx: whole(4, 32), ownSize: v.optional(v.boolean()) }),
  viewpoint: v.nullable(ViewpointSchema),
  level: whole(LEAF_LEVEL, MAX_LEVEL + 8),
  x: digits(/^-?\d+$/),
  y: digits(/^-?\d+$/),
});

function checksum(words: Int32Array): number {
  let sum = 0;
  for (let i = PREFIX_WORDS - 1; i < words.length; i++)
    sum = Math.imul((sum << 5) | (sum >>> 27), 0x01000193) ^ words[i];
  return sum;
}

export function encodeBoard({ scene, layout, viewpoint }: SavedBoard): Uint8Array<ArrayBuffer> {
  const { cells, rule, board, generation, name, comments } = scene;
  const header: v.InferInput<typeof Header> = {
    rule: rule.text,
    board,
    generation: String(generation),
    name,
    comments: [...comments],
    layout,
    viewpoint,
    level: cells.level,
    x: String(cells.x),
    y: String(cells.y),
  };
  const json = new TextEncoder().encode(JSON.stringify(header));
  const words = encodeTree(cells.root, PREFIX_WORDS + Math.ceil(json.length / 4));
  const bytes = new Uint8Array(words.buffer);
  bytes.set(json, PREFIX_WORDS * 4);
  words.set([MAGIC, VERSION, 0, json.length]);
  words[2] = checksum(words);
  return bytes;
}

function readHeader(json: Uint8Array): v.InferOutput<typeof Header> {
  try {
    return v.parse(Header, JSON.parse(new TextDecoder().decode(json)));
  } catch {
    throw damaged();
  }
}

/** The one door for boards from storage and from links. Throws a `PatternError`. */
export function decodeBoard(stored: unknown): SavedBoard {
  if (!(stored instanceof Uint8Array) || stored.length % 4 !== 0 || stored.length < PREFIX_WORDS * 4) throw damaged();
  const bytes = new Uint8Array(stored);
  const words = new Int32Array(bytes.buffer);
  const [magic, version, sum, jsonLength] = words;
  if (magic === MAGIC && version > VERSION)
    throw new PatternError('This board was saved by a newer LifeCanvas. It will open once this page has been updated.');
  if (magic !== MAGIC || version !== VERSION || sum !== checksum(words) || jsonLength < 0) throw damaged();

  const { rule, board, layout, viewpoint, level, x, y, ...labels } = readHeader(
    bytes.subarray(PREFIX_WORDS * 4, PREFIX_WORDS * 4 + jsonLength),
  );
  if ((layout.kind === 'infinite') !== (board.kind === 'plane')) throw damaged();
  const root = decodeTree(words.subarray(PREFIX_WORDS + Math.ceil(jsonLength / 4)), level);
  return {
    scene: { ...labels, rule: parseRule(rule), board, cells: clipToBoard({ root, level, x, y }, board) },
    layout,
    viewpoint,
  };
}
