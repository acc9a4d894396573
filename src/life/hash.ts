/** Hashes lists of 32-bit integers to sixteen hexadecimal digits. The hash is not cryptographic. */
export function hashOf(...lists: readonly ArrayLike<number>[]): string {
  let low = 1;
  let high = 2;
  for (const list of lists) {
    for (let i = 0; i < list.length; i++) {
      low = Math.imul(low ^ list[i], 0x9e3779b1) + 1;
      low ^= low >>> 16;
      high = Math.imul(high ^ low, 0x27d4eb2f);
      high ^= high >>> 14;
    }
  }
  const hex = (half: number) => (half >>> 0).toString(16).padStart(8, '0');
  return hex(high) + hex(low);
}

export const hashOfText = (text: string): string => hashOf(new TextEncoder().encode(text));
