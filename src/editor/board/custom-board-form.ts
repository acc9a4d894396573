// The Custom board dialog's choices, and the boards that they make.
import { modulo } from '../../life/bits.ts';
import { PatternError } from '../../life/errors.ts';
import { MAX_BOARD_SIDE, type Board, type Twist } from '../../life/topology/board.ts';
import { formatCount } from '../text/numbers.ts';

/** `shift` is a shifted torus, `cross` a cross-surface, and `tube` a strip whose two edges are joined. */
export const EDGE_KINDS = ['dead', 'torus', 'shift', 'klein', 'cross', 'sphere', 'strip', 'tube'] as const;
export type EdgeKind = (typeof EDGE_KINDS)[number];

/** The dialog's fields, as typed. Each kind of edges reads only the fields that it needs. */
export interface BoardForm {
  readonly edges: EdgeKind;
  readonly width: string;
  readonly height: string;
  /** The direction of the edges that are shifted or mirrored, or in which a strip is endless: x for top and bottom. */
  readonly along: 'x' | 'y';
  readonly shift: string;
  /** Whether a Klein bottle's mirror is off by one cell. */
  readonly offset: boolean;
}

export const DEFAULT_BOARD_FORM: BoardForm = {
  edges: 'torus',
  width: '256',
  height: '256',
  along: 'x',
  shift: '16',
  offset: false,
};

const numberIn = (text: string) => (/^\s*[-+]?\d[\d,]*\s*$/.test(text) ? Number(text.replaceAll(',', '')) : NaN);

function parseSide(text: string): number {
  const side = numberIn(text);
  if (side >= 1 && side <= MAX_BOARD_SIDE) return side;
  throw new PatternError(`Each side must be a whole number from 1 to ${formatCount(MAX_BOARD_SIDE)}.`);
}

function twistOf({ edges: kind, along: axis, shift, offset }: BoardForm, side: number): Twist | null {
  if (kind === 'cross' || kind === 'sphere') return { kind };
  // As in Golly, only a side of even length can have the offset.
  if (kind === 'klein') return { kind, axis, by: Number(offset && side % 2 === 0) };
  if (kind !== 'shift') return null;
  if (!Number.isSafeInteger(numberIn(shift))) throw new PatternError('The shift must be a whole number of cells.');
  const by = modulo(numberIn(shift), side);
  return by === 0 ? null : { kind, axis, by };
}

/** The board that a form describes. Throws a `PatternError` if a side or the shift is invalid. */
export function boardOf(form: BoardForm): Board {
  const { edges, along } = form;
  if (edges === 'strip' || edges === 'tube') {
    const size = parseSide(along === 'x' ? form.height : form.width);
    // A strip's `axis` is the one along which it has a size, so it is the opposite of `along`.
    return { kind: 'plane', strip: { axis: along === 'x' ? 'y' : 'x', size, wrap: edges === 'tube' } };
  }
  const width = parseSide(form.width);
  const height = edges === 'sphere' ? width : parseSide(form.height);
  const twist = twistOf(form, along === 'x' ? width : height);
  return { kind: 'bounded', width, height, wrap: edges !== 'dead', ...(twist && { twist }) };
}

export function formOf(board: Board): BoardForm {
  if (board.kind === 'plane') {
    if (!board.strip) return DEFAULT_BOARD_FORM;
    const { axis, size, wrap } = board.strip;
    const sized = axis === 'x' ? ({ along: 'y', width: String(size) } as const) : { height: String(size) };
    return { ...DEFAULT_BOARD_FORM, edges: wrap ? 'tube' : 'strip', ...sized };
  }
  const { width, height, wrap, twist } = board;
  return {
    ...DEFAULT_BOARD_FORM,
    edges: twist?.kind ?? (wrap ? 'torus' : 'dead'),
    width: String(width),
    height: String(height),
    ...(twist?.kind === 'shift' && { along: twist.axis, shift: String(twist.by) }),
    ...(twist?.kind === 'klein' && { along: twist.axis, offset: twist.by === 1 }),
  };
}
