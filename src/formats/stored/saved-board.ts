import * as v from 'valibot';
import { PatternError } from '../../life/errors.ts';
import { finish, type Job } from '../../life/jobs.ts';
import { EMPTY, translate, type Pattern } from '../../life/pattern/pattern.ts';
import { highestState } from '../../life/pattern/states.ts';
import { sourceOf, type Rule, type RuleSource } from '../../life/rules/rule.ts';
import type { Scene } from '../../life/scene.ts';
import { clipToBoard } from '../../life/topology/board.ts';
import { checkRuleFitsBoard } from '../../life/topology/rule-fit.ts';
import { Header, HeaderOfVersion1, RequiredFeatures, type Layout, type Viewpoint } from './board-header.ts';
import { damaged, decodeTrees, encodeTrees } from './saved-tree.ts';
import { decodeShapeList } from './shape-list.ts';

// docs/storage.md describes this format, and how it grows. Every released version must still open.
const MAGIC = 0x4546494c; // "LIFE"
const VERSION = 2;
const ANNOTATIONS_VERSION = 2;
const PREFIX_WORDS = 4;

/** The features added since version 2 began, each with a test for whether a scene needs it. The names are stored. */
const FEATURES: Readonly<Record<string, (scene: Scene) => boolean>> = {
  /** Any rule but B/S and Hensel ones without B0. Leaves then say how many planes they have. */
  rules: ({ rule }) => rule.family !== 'life' || rule.background !== 'dead' || !rule.text.startsWith('B'),
  edges: ({ board }) => Boolean(board.kind === 'plane' ? board.strip : board.twist),
};

/** The need of a board whose cells are a list of shapes and not a tree. */
const SHAPE_LIST = 'shapes';

/** A scene, and which of the editor's boards it is on. */
export interface BoardState {
  readonly scene: Scene;
  readonly layout: Layout;
}

/** A state that an edit made, which running could not have reached. `startsRun` says whether Home should stop there. */
export interface EditedState extends BoardState {
  readonly startsRun: boolean;
  /**
   * If earlier edits were left out, the generation of the first of them. The generations from there to this one are
   * unknown.
   */
  readonly gapFrom?: bigint;
}

export interface SavedBoard extends BoardState {
  /** A null viewpoint shows the whole pattern, or the whole of a Fit or Classic board. */
  readonly viewpoint: Viewpoint | null;
  /** Whether a Fit board ignores the window, since another size could change its future. */
  readonly ownSize?: boolean;
  /** The edits, oldest first, and the farthest generation reached. Without it, the board starts at `scene`. */
  readonly timeline?: { readonly edits: readonly EditedState[]; readonly last: bigint };
}

function checksum(words: Int32Array): number {
  let sum = 0;
  for (let i = PREFIX_WORDS - 1; i < words.length; i++)
    sum = Math.imul((sum << 5) | (sum >>> 27), 0x01000193) ^ words[i];
  return sum;
}

/** With `shapeList`, from `encodeShapeList`, the cells are stored in that form. The board must then have no timeline. */
export const encodeBoard = (saved: SavedBoard, shapeList?: Int32Array): Uint8Array<ArrayBuffer> =>
  finish(encodeBoardInSlices(saved, shapeList));

export function* encodeBoardInSlices(saved: SavedBoard, shapeList?: Int32Array): Job<Uint8Array<ArrayBuffer>> {
  const { scene, viewpoint, ownSize = false, timeline } = saved;
  const edits = timeline?.edits ?? [];
  const scenes = [saved, ...edits].map((state) => state.scene);
  const needs = Object.keys(FEATURES).filter((feature) => scenes.some(FEATURES[feature]));
  if (shapeList) needs.push(SHAPE_LIST);
  const ruleFiles = [...new Set(scenes.flatMap(({ rule }) => sourceOf(rule).ruleFile ?? []))];
  const describe = ({ scene: { cells, rule, board, generation }, layout }: BoardState) => {
    const { ruleFile } = sourceOf(rule);
    return {
      rule: rule.text,
      ruleFile: ruleFile === undefined ? undefined : ruleFiles.indexOf(ruleFile),
      board,
      layout,
      generation: String(generation),
      level: cells.level,
      x: String(cells.x),
      y: String(cells.y),
    };
  };
  const header: Omit<v.InferInput<typeof Header>, 'annotations'> & v.InferInput<typeof RequiredFeatures> = {
    ...(needs.length > 0 && { needs, ruleFiles }),
    name: scene.name,
    comments: [...scene.comments],
    ...(scene.annotations && { annotations: { version: ANNOTATIONS_VERSION, ...scene.annotations } }),
    ownSize,
    now: describe(saved),
    edits: edits.map((edit) => ({ ...describe(edit), startsRun: edit.startsRun, gapFrom: edit.gapFrom?.toString() })),
    last: String(timeline?.last ?? scene.generation),
    viewpoint,
  };
  const json = new TextEncoder().encode(JSON.stringify(header));
  const roots = scenes.map(({ cells }) => cells.root);
  const headerWords = PREFIX_WORDS + Math.ceil(json.length / 4);
  const words = shapeList
    ? Int32Array.from([...new Int32Array(headerWords), ...shapeList])
    : yield* encodeTrees(roots, headerWords, needs.includes('rules'));
  const bytes = new Uint8Array(words.buffer);
  bytes.set(json, PREFIX_WORDS * 4);
  words.set([MAGIC, VERSION, 0, json.length]);
  words[2] = checksum(words);
  return bytes;
}

function sectionsOf(bytes: Uint8Array<ArrayBuffer>): { json: string; tree: Int32Array } {
  const words = new Int32Array(bytes.buffer);
  const jsonLength = words[PREFIX_WORDS - 1];
  return {
    json: new TextDecoder().decode(bytes.subarray(PREFIX_WORDS * 4, PREFIX_WORDS * 4 + jsonLength)),
    tree: words.subarray(PREFIX_WORDS + Math.ceil(jsonLength / 4)),
  };
}

/** A 64-bit hash of what `encodeBoard` wrote. Boards that differ only in their view, or in `last`, share one. */
export function fingerprintOf(bytes: Uint8Array<ArrayBuffer>): string {
  const { json, tree } = sectionsOf(bytes);
  const labels = JSON.stringify({ ...(JSON.parse(json) as object), viewpoint: null, last: null });
  let low = tree.length;
  let high = labels.length;
  for (const words of [Int32Array.from(new TextEncoder().encode(labels)), tree]) {
    for (let i = 0; i < words.length; i++) {
      low = Math.imul(low ^ words[i], 0x85ebca6b);
      low ^= low >>> 15;
      high = Math.imul(high + words[i] + low, 0xc2b2ae35);
      high ^= high >>> 13;
    }
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}

const tooNew = () =>
  new PatternError('This board was saved by a newer LifeCanvas. It will open once this page has been updated.');

function readHeader(json: string, version: number): v.InferOutput<typeof Header> & { needs: string[] } {
  try {
    const stored: unknown = JSON.parse(json);
    const { needs } = v.parse(RequiredFeatures, stored);
    if (needs.every((need) => need === SHAPE_LIST || Object.hasOwn(FEATURES, need)))
      return { ...v.parse(version === 1 ? HeaderOfVersion1 : Header, stored), needs };
  } catch {
    throw damaged();
  }
  throw tooNew();
}

/**
 * Validates, migrates and decodes a board. Every board from storage or a link comes through here. Throws a
 * `PatternError`.
 */
function unpackBoard(stored: unknown) {
  if (!(stored instanceof Uint8Array) || stored.length % 4 !== 0 || stored.length < PREFIX_WORDS * 4) throw damaged();
  const bytes = new Uint8Array(stored);
  const words = new Int32Array(bytes.buffer);
  const [magic, version, sum, jsonLength] = words;
  if (magic === MAGIC && version > VERSION) throw tooNew();
  if (magic !== MAGIC || version < 1 || sum !== checksum(words) || jsonLength < 0) throw damaged();

  const { json, tree } = sectionsOf(bytes);
  return { header: readHeader(json, version), tree, version };
}

/** Lists the rules of a saved board and of its timeline, without reading any cells. Throws a `PatternError`. */
export function rulesOfBoard(stored: unknown): RuleSource[] {
  const { now, edits, ruleFiles } = unpackBoard(stored).header;
  return [now, ...edits].map(({ rule, ruleFile }) => ({ rule, ruleFile: ruleFiles?.[ruleFile ?? -1] }));
}

/** The one door for boards from storage and from links. Throws a `PatternError`. */
export function decodeBoard(stored: unknown, readRule: (source: RuleSource) => Rule): SavedBoard {
  const { header, tree, version } = unpackBoard(stored);
  const { name, comments, annotations, viewpoint, ownSize, now, edits, last, needs, ruleFiles } = header;
  const inOrder = edits.every(
    ({ generation, gapFrom = generation }, i) =>
      (edits[i - 1]?.generation ?? -1n) < gapFrom && gapFrom <= generation && generation <= last,
  );
  if (!inOrder || now.generation > last || now.generation < (edits[0] ?? now).generation) throw damaged();
  const levels = [now, ...edits].map(({ level }) => level);
  if (needs.includes(SHAPE_LIST) && edits.length > 0) throw damaged();
  // Each pattern has its place from the corner that its state gives.
  const [present, ...editedPatterns] = needs.includes(SHAPE_LIST)
    ? [decodeShapeList(tree)]
    : decodeTrees(tree, levels, version > 1, needs.includes('rules')).map((root, i) => ({
        ...EMPTY,
        root,
        level: levels[i],
      }));
  const stateOf = ({ board, layout, generation, x, y, ...state }: typeof now, pattern: Pattern): BoardState => {
    const rule = readRule({ rule: state.rule, ruleFile: ruleFiles?.[state.ruleFile ?? -1] });
    const cells = clipToBoard(translate(pattern, x, y), board);
    if ((layout.kind === 'infinite') !== (board.kind === 'plane')) throw damaged();
    if (needs.includes('rules') && highestState(cells) >= rule.states) throw damaged();
    checkRuleFitsBoard(rule, board);
    return { scene: { cells, rule, board, generation, name, comments, ...(annotations && { annotations }) }, layout };
  };
  const edited = edits.map(({ startsRun, gapFrom, ...state }, i) => ({
    ...stateOf(state, editedPatterns[i]),
    startsRun,
    gapFrom,
  }));
  return {
    ...stateOf(now, present),
    viewpoint,
    ownSize,
    ...(edited.length > 0 && { timeline: { edits: edited, last } }),
  };
}
