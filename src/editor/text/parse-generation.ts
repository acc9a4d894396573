import { PatternError } from '../../life/errors.ts';

const LARGEST_JUMP_POWER = 200n;

const SIGN = /([+-]?)\s*/.source;
/** Digits, perhaps in groups of three: 5000 or 1,000,000. */
const PLAIN = /(\d{1,3}(?:[, _]\d{3})+|\d+)/.source;
/** The whole part, the fraction and the exponent of 2.5e6. */
const SCIENTIFIC = /(\d+)(?:\.(\d+))?e\+?(\d+)/.source;
/** The base and the exponent of 2^40 or 2**40. */
const POWER = /(\d+)\s*(?:\^|\*\*)\s*(\d+)/.source;
const GENERATION = new RegExp(`^${SIGN}(?:${PLAIN}|${SCIENTIFIC}|${POWER})$`, 'i');

/** Reads 5000, 1,000,000, 1e9, 2.5e6 or 2^40 as a generation, and +100 or -100 as a move from the current one. */
export function parseGeneration(input: string): { relative: boolean; value: bigint } {
  const match = GENERATION.exec(input.trim());
  if (!match) throw new PatternError('Type a whole number, such as 5000, 1,000,000, 1e9, 2^40 or +100.');
  const [, sign, plain, whole, fraction = '', tens, base, power] = match;
  const tooFar = new PatternError(`That is too far: the limit is 2^${LARGEST_JUMP_POWER}.`);
  if (input.length > 100 || Number(tens ?? power ?? 0) > LARGEST_JUMP_POWER) throw tooFar;
  if (tens && fraction.length > Number(tens)) throw new PatternError('Generations are whole numbers.');
  let value: bigint;
  if (plain) value = BigInt(plain.replace(/\D/g, ''));
  else if (tens) value = BigInt(whole + fraction) * 10n ** BigInt(Number(tens) - fraction.length);
  else value = BigInt(base) ** BigInt(power);
  if (value > 2n ** LARGEST_JUMP_POWER) throw tooFar;
  return { relative: sign !== '', value: sign === '-' ? -value : value };
}
