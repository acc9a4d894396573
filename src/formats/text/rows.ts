// What one line of a picture, a spreadsheet or a list of coordinates looks like.

export const DEAD = /[-._0]/;
export const ALIVE = /[Oo*#Xx+1]/;
/** The symbols of a plaintext file. */
export const PLAIN_ROW = /^[.Oo*]*$/;

const SEPARATORS = ['\t', ';', ',', ' '];

const INTEGER = String.raw`([+-]?(?:0|[1-9]\d*))`;
const PAIR = new RegExp(String.raw`^${INTEGER}(?:\s*[,;]\s*|\s+)${INTEGER}[,;\s]*$`);

const FIELD_START = String.raw`(?<=^|[\s,;])`;
const FIELD_END = String.raw`(?=$|[\s,;])`;
const EXPONENT = String.raw`e[+-]?\d+`;
const FRACTION_OR_EXPONENT = String.raw`(?:\.\d{0,30}(?:${EXPONENT})?|${EXPONENT})`;
/** A whole field such as 1.0 or 5.00E+00. */
const DECIMAL = new RegExp(String.raw`${FIELD_START}[+-]?\d{1,30}${FRACTION_OR_EXPONENT}${FIELD_END}`, 'gi');

/** The headings above a list of coordinates, in each order. */
const X_THEN_Y = /^(?:x|col\w*)[\s,;]+(?:y|row)[\s,;]*$/i;
const Y_THEN_X = /^(?:y|row)[\s,;]+(?:x|col\w*)[\s,;]*$/i;

/** Normalises a row: true and false become 1 and 0, decimals become plain numbers, and brackets and quotes go. */
export function bareRow(line: string): string {
  if (PLAIN_ROW.test(line)) return line;
  const row = line
    .normalize('NFKC')
    .replace(/[\])}][,; ]{0,3}$|["'[\](){}]/g, '')
    .replace(/\btrue\b/gi, '1')
    .replace(/\bfalse\b/gi, '0')
    .replaceAll('−', '-');
  return separatorIn(contentOf(row)) ? row.replace(DECIMAL, (number) => String(Number(number))) : row;
}

/** If a row is the headings above a list of coordinates, gives the axis that comes first. */
export function firstAxisIn(row: string): 'x' | 'y' | null {
  const headings = row.trim();
  if (X_THEN_Y.test(headings)) return 'x';
  return Y_THEN_X.test(headings) ? 'y' : null;
}

export function pairIn(row: string): [x: number, y: number] | null {
  const match = PAIR.exec(row.trim());
  return match && [Number(match[1]), Number(match[2])];
}

/** Whether a row has only cell symbols and separators. A lone "+1" is a reply on a forum. */
export const isCellRow = (row: string): boolean => row !== '' && row !== '+1' && !/[^-._0Oo*#Xx+1\s,;]/.test(row);
export const isRow = (row: string): boolean => isCellRow(row) || pairIn(row) !== null;

/** A row without the blanks before it or the separators after it. */
export function contentOf(row: string): string {
  let end = row.length;
  while (end > 0 && SEPARATORS.includes(row[end - 1])) end--;
  return row.slice(0, end).trimStart();
}

/** The separator between the cells of a row's content, or an empty string if each character is a cell. */
export const separatorIn = (content: string): string => SEPARATORS.find((mark) => content.includes(mark)) ?? '';

export function fieldsOf(row: string, separator = separatorIn(contentOf(row))): string | string[] {
  if (!separator) return contentOf(row);
  if (separator === ' ') return contentOf(row).split(/ +/);
  return row.split(separator).map((field) => field.trim());
}
