// Reads the values of options. The parser puts the option's name and value before these errors.
import { InvalidArgumentError } from 'commander';
import { formatCount } from '../editor/text/numbers.ts';
import { parseGeneration } from '../editor/text/parse-generation.ts';
import { PatternError } from '../life/errors.ts';
import type { Size } from '../life/geometry/geometry.ts';
import { MAX_BOARD_SIDE } from '../life/topology/board.ts';

const refuse = (advice: string): never => {
  throw new InvalidArgumentError(advice);
};

function signedCount(text: string): bigint {
  try {
    return parseGeneration(text).value;
  } catch (error) {
    if (!(error instanceof PatternError)) throw error;
    return refuse('Give a whole number up to 2^200, such as 5000, 1e9 or 2^40.');
  }
}

export function bigCountFrom(least: bigint): (text: string) => bigint {
  return (text) => {
    const count = signedCount(text);
    return count >= least ? count : refuse(`It must be ${least} or more.`);
  };
}

export function numberFrom(least = -Number.MAX_SAFE_INTEGER, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const count = Number(signedCount(text));
    if (count < least) refuse(`It must be ${least} or more.`);
    return count <= most ? count : refuse(`It must be ${most} or less.`);
  };
}

export function sizeFrom(text: string): Size {
  const [, width, height = width] = /^(\d+)(?:\s*[x×*,]\s*(\d+))?$/i.exec(text.trim()) ?? [];
  const size = { width: Number(width), height: Number(height) };
  if (Math.max(size.width, size.height) > MAX_BOARD_SIDE)
    refuse(`A side can be at most ${formatCount(MAX_BOARD_SIDE)}.`);
  return size.width > 0 && size.height > 0 ? size : refuse('Give a width and a height, such as 60x40.');
}

/** A comma is a decimal mark here, as `seq` writes it in many countries. */
export function shareFrom(text: string): number {
  const [, digits = '', percent] = /^(\d+(?:[.,]\d*)?|[.,]\d+)\s*(%)?$/.exec(text.trim()) ?? [];
  const share = Number(`${digits.replace(',', '.')}e${percent ? -2 : 0}`);
  return share <= 1 ? share : refuse('Give a share from 0 to 1 or a percentage, such as 0.3 or 30%.');
}

/** For an option that may be given several times. */
export const collect = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];
