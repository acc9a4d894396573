/** Of the 64 rows that a table has, a random one has about 56 that differ. */
const MIN_DISTINCT_ROWS = 48;

/** The block of 3 × 3 cells with its left and right columns swapped. */
const mirrored = (code: number) => (code & 0o222) | ((code & 0o111) << 2) | ((code & 0o444) >> 2);

/**
 * Whether a two-state table looks so random that the search would surely end with a large circuit. A row of the table
 * is its eight answers for the same upper six cells. A symmetric table may have many rows and yet a small circuit.
 */
export function hasNoOrder(table: Uint8Array): boolean {
  const rows = new Uint8Array(64);
  for (const [code, next] of table.entries()) rows[code & 63] |= next << (code >> 6);
  return new Set(rows).size >= MIN_DISTINCT_ROWS && table.some((next, code) => next !== table[mirrored(code)]);
}
