// What one line of a picture, a spreadsheet or a list of coordinates looks like.

export const DEAD = /[-._0]/;
export const ALIVE = /[Oo*#Xx+1]/;
/** The symbols of a plaintext file. */
export const PLAIN_ROW = /^[.Oo*]*$/;

const SEPARATORS = ['\t', ';', ',', ' '];
const PAIR = /^([+-]?(?:0|[1-9]\d*))(?:\s*[,;]\s*|\s+)([+-]?(?:0|[1-9]\d*))[,;\s]*$/;

/** A whole field such as 1.0 or 5.00E+00. */
const DECIMAL = /(?<=^|[\s,;])[+-]?\d{1,30}(?:\.\d{0,30}(?:e[+-]?\d+)?|e[+-]?\d+)(?=$|[\s,;])/gi;
const AXES = /^(?:(?:x|col\w*)[\s,;]+(?:y|row)|(?<swapped>(?:y|row)[\s,;]+(?:x|col\w*)))[\s,;]*$/i;

/** With one character for each truth value, and without what spreadsheets and programs put around cells. */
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

/** For the names above a list of coordinates, which of them comes first. */
export function firstAxisIn(row: string): 'x' | 'y' | null {
  const match = AXES.exec(row.trim());
  return match && (match.groups?.swapped ? 'y' : 'x');
}

export function pairIn(row: string): [x: number, y: number] | null {
  const match = PAIR.exec(row.trim());
  return match && [Number(match[1]), Number(match[2])];
}

/** "+1" is a reply on a forum. */
export const isCellRow = (row: string): boolean => row !== '' && row !== '+1' && !/[^-._0Oo*#Xx+1\s,;]/.test(row);
export const isRow = (row: string): boolean => isCellRow(row) || pairIn(row) !== null;

/** Without the blanks before it, or the separators after it. */
export function contentOf(row: string): string {
  let end = row.length;
  while (end > 0 && SEPARATORS.includes(row[end - 1])) end--;
  return row.slice(0, end).trimStart();
}

/** What parts the cells of some content, or nothing if each character is one. */
export const separatorIn = (content: string): string => SEPARATORS.find((mark) => content.includes(mark)) ?? '';

export function fieldsOf(row: string, separator = separatorIn(contentOf(row))): string | string[] {
  if (!separator) return contentOf(row);
  if (separator === ' ') return contentOf(row).split(/ +/);
  return row.split(separator).map((field) => field.trim());
}
