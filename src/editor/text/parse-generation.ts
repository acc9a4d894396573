import { PatternError } from '../../life/errors.ts';

const LARGEST_JUMP_POWER = 200n;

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
