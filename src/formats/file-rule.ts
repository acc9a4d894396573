import { PatternError } from '../life/errors.ts';
import { parseRule } from '../life/rules/parse-rule.ts';
import { LIFE, type Rule } from '../life/rules/rule.ts';
import { MAX_BOARD_SIDE, PLANE, type Board, type BoundedBoard } from '../life/topology/board.ts';
import { quote } from './source.ts';

/** What a file's rule string says: the rule, the grid, and whether cells carry LifeHistory's extra states. */
export interface FileRule {
  readonly rule: Rule;
  readonly board: Board;
  readonly history: boolean;
}

export const DEFAULT_FILE_RULE: FileRule = { rule: LIFE, board: PLANE, history: false };

const OTHER_GRIDS: Readonly<Record<string, string>> = { k: 'a Klein bottle', c: 'a cross-surface', s: 'a sphere' };

export function boundedBoard(width: number, height: number, wrap: boolean): BoundedBoard {
  if (width > MAX_BOARD_SIDE || height > MAX_BOARD_SIDE) {
    throw new PatternError(
      `The grid is too large: the limit is ${MAX_BOARD_SIDE.toLocaleString('en-US')} cells a side.`,
    );
  }
  return { kind: 'bounded', width, height, wrap };
}

function parseGrid(suffix: string): Board {
  const refuse = (kind: string): never => {
    throw new PatternError(
      `The grid ${quote(`:${suffix}`)} is ${kind}. LifeCanvas runs finite planes (:P) and plain tori (:T).`,
    );
  };
  const text = suffix.toLowerCase().replace(/\s/g, '');
  if (/^[kcs]\d/.test(text)) refuse(OTHER_GRIDS[text[0]]);
  const match = /^([pt])(\d+)([+-]\d+)?(?:,(\d+)([+-]\d+)?)?$/.exec(text) ?? refuse('not valid');
  const width = Number(match[2]);
  const height = Number(match[4] ?? width);
  if (match[3] || match[5]) {
    if (match[1] === 'p' || (match[3] && match[5])) refuse('not valid');
    if (Number(match[3] ?? 0) % width !== 0 || Number(match[5] ?? 0) % height !== 0) refuse('a shifted torus');
  }
  if (width === 0 && height === 0) return PLANE;
  if (width === 0 || height === 0) refuse('infinite in one direction (a strip or tube)');
  return boundedBoard(width, height, match[1] === 't');
}

export function parseFileRule(text: string): FileRule {
  const colon = text.indexOf(':');
  const name = (colon < 0 ? text : text.slice(0, colon)).trim();
  const history = /.history$/i.test(name);
  const rule = name ? parseRule(history ? name.slice(0, -'history'.length) : name) : LIFE;
  return { rule, board: colon < 0 ? PLANE : parseGrid(text.slice(colon + 1)), history };
}

export const formatFileRule = (rule: Rule, board: Board): string =>
  board.kind === 'plane' ? rule.text : `${rule.text}:${board.wrap ? 'T' : 'P'}${board.width},${board.height}`;

/** Files put (0, 0) in the middle of a bounded grid. This is that cell, counted from the board's corner. */
export const fileOrigin = (board: Board): { x: bigint; y: bigint } =>
  board.kind === 'plane' ? { x: 0n, y: 0n } : { x: BigInt(board.width >> 1), y: BigInt(board.height >> 1) };
