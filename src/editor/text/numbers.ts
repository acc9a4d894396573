import { PatternError } from '../../life/errors.ts';

const LARGEST_JUMP_POWER = 200n;

// Made once, since the counters are written at every frame.
const compactTo = (digits: number) =>
  new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: digits });
const EXACT = new Intl.NumberFormat('en-US');
const COMPACT = compactTo(0);
const COMPACT_TENTHS = compactTo(1);

export const formatCount = (count: bigint | number): string => EXACT.format(count);

export const countOf = (count: bigint | number, noun: string): string =>
  `${formatCount(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;

/** Short and approximate: 950, 12.3K, 4.5e18. */
export const formatRoughly = (value: number): string =>
  value >= 1e15 ? value.toExponential(1).replace('+', '') : (value >= 1000 ? COMPACT_TENTHS : COMPACT).format(value);

/** Reads 5000, 1,000,000, 1e9, 2.5e6 or 2^40 as a generation, and +100 or -100 as a move from the current one. */
export function parseGeneration(input: string): { relative: boolean; value: bigint } {
  const match =
    /^([+-]?)\s*(?:(\d{1,3}(?:[, _]\d{3})+|\d+)|(\d+)(?:\.(\d+))?e\+?(\d+)|(\d+)\s*(?:\^|\*\*)\s*(\d+))$/i.exec(
      input.trim(),
    );
  if (!match) throw new PatternError('Type a whole number, such as 5000, 1,000,000, 1e9, 2^40 or +100.');
  const [, sign, plain, whole, fraction = '', tens, base, power] = match;
  const tooFar = new PatternError(`That is too far: the limit is 2^${LARGEST_JUMP_POWER}.`);
  if (input.length > 100 || Number(tens ?? power ?? 0) > LARGEST_JUMP_POWER) throw tooFar;
  if (tens && fraction.length > Number(tens)) throw new PatternError('Generations are whole numbers.');
  const value = plain
    ? BigInt(plain.replace(/\D/g, ''))
    : tens
      ? BigInt(whole + fraction) * 10n ** BigInt(Number(tens) - fraction.length)
      : BigInt(base) ** BigInt(power);
  if (value > 2n ** LARGEST_JUMP_POWER) throw tooFar;
  return { relative: sign !== '', value: sign === '-' ? -value : value };
}

export const newSeed = (random: () => number): number => Math.floor(random() * 2 ** 32);

export const droppedText = (cells: bigint): string =>
  `${countOf(cells, 'cell')} did not fit and ${cells === 1n ? 'was' : 'were'} dropped`;

export const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);
