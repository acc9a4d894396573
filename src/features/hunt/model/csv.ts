import type { SymmetryTotal } from './totals.ts';

/** Writes one CSV field. Text that a spreadsheet would take for a formula gets an apostrophe before it. */
function field(value: string | number): string {
  const text = typeof value === 'string' && /^[=+\-@\t\r]/.test(value) ? `'${value}` : `${value}`;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function collectionAsCsv(totals: readonly SymmetryTotal[]): string {
  const rows = totals.flatMap(({ rule, symmetry, soups, finds }) =>
    finds.map(({ apgcode, name = '', kind, period, count: times, seeds }) => [
      rule,
      symmetry,
      apgcode,
      name,
      kind,
      period,
      times,
      soups,
      seeds[0] ?? '',
    ]),
  );
  const header = ['rule', 'symmetry', 'apgcode', 'name', 'kind', 'period', 'count', 'soups', 'seed'];
  return [header, ...rows].map((row) => `${row.map(field).join()}\n`).join('');
}
