// Writes results as plain lines, CSV or JSON.
import { oneLine, print } from './terminal.ts';

type ResultField = string | number | bigint | undefined;
export type ResultRow = Readonly<Record<string, ResultField>>;

/** A count that a JSON reader could not hold exactly is written as a string. */
export function jsonOf(value: unknown): string {
  const exact = (count: bigint) => (Number.isSafeInteger(Number(count)) ? Number(count) : String(count));
  return `${JSON.stringify(value, (_, each: unknown) => (typeof each === 'bigint' ? exact(each) : each), 2)}\n`;
}

function csvField(field: ResultField = ''): string {
  if (typeof field !== 'string') return String(field);
  // A spreadsheet would take such text for a formula.
  const text = oneLine(field).replace(/^[=+@-]/, "'$&");
  return /[",]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export const csvLine = (fields: readonly ResultField[]): string => `${fields.map(csvField).join()}\n`;

export const plainLine = (fields: readonly ResultField[], separator: string): string =>
  `${fields
    .map((field = '') => oneLine(String(field)))
    .join(separator)
    .trimEnd()}\n`;

/** Returns a function that prints a row as CSV, after the names of the columns if it is the first. */
export function csvPrinter(hasHeader: boolean): (row: ResultRow) => void {
  let needsHeader = hasHeader;
  return (row) => {
    if (needsHeader) print(csvLine(Object.keys(row)));
    needsHeader = false;
    print(csvLine(Object.values(row)));
  };
}
