import * as v from 'valibot';
import { PatternError } from '../../life/errors.ts';
import { SUMMARY_FIELDS } from './summary.ts';

// A backup file is a line with the version and the length of the JSON, that JSON, and then each board's thumbnail and
// bytes in the order listed.
const SIGNATURE = 'LifeCanvas backup ';
const VERSION = 2;
const LONGEST_FIRST_LINE = 64;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Listed = v.object({
  id: v.string(),
  origin: v.picklist(['welcome', 'scratch', 'opened', 'drawn']),
  ...SUMMARY_FIELDS,
  thumbnailBytes: count,
  boardBytes: count,
});
const Items = v.array(v.unknown());
const Contents = v.object({ stores: v.record(v.string(), Items), boards: v.array(Listed) });
const ContentsOfVersion1 = v.pipe(
  v.object({ stamps: Items, rules: v.optional(Items, []), boards: v.array(Listed) }),
  v.transform(({ boards, ...stores }) => ({ stores, boards })),
);

export interface BackedUpBoard {
  readonly summary: Omit<v.InferOutput<typeof Listed>, 'thumbnailBytes' | 'boardBytes'> & { thumbnail: Uint8Array };
  /** A saved board of any version. It is a `Blob` because a backup may hold more boards than memory could. */
  readonly board: Blob;
}

export interface Backup {
  readonly boards: readonly BackedUpBoard[];
  /** Everything else, as a list of items under each store's name. The store validates its own items. */
  readonly stores: Readonly<Record<string, readonly unknown[]>>;
}

export function encodeBackup({ stores, boards }: Backup): Blob {
  const listed = boards.map(({ summary, board }) =>
    v.parse(Listed, { ...summary, thumbnailBytes: summary.thumbnail.length, boardBytes: board.size }),
  );
  const contents = JSON.stringify({ stores, boards: listed });
  const firstLine = `${SIGNATURE}${VERSION} ${new Blob([contents]).size}\n`;
  const bodies = boards.flatMap(({ summary, board }) => [summary.thumbnail.slice(), board]);
  return new Blob([firstLine, contents, ...bodies], { type: 'application/octet-stream' });
}

/** Returns null if the file is not a backup. Rejects with a `PatternError` if it is one that cannot be read. */
export async function decodeBackup(file: Blob): Promise<Backup | null> {
  const [firstLine] = (await file.slice(0, LONGEST_FIRST_LINE).text()).split('\n');
  if (!firstLine.startsWith(SIGNATURE)) return null;
  const [version, length] = firstLine.slice(SIGNATURE.length).split(' ').map(Number);
  if (version > VERSION)
    throw new PatternError('This backup was made by a newer LifeCanvas. It will open once this page has been updated.');
  let at = firstLine.length + 1;
  const take = (bytes: number) => {
    if (!(at + bytes <= file.size)) throw new PatternError('This backup is cut off: its end is missing.');
    const part = file.slice(at, at + bytes);
    at += bytes;
    return part;
  };
  const schema = version === 1 ? ContentsOfVersion1 : Contents;
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), await take(length).text());
  if (!parsed.success) throw new PatternError('This backup is damaged: its list of boards cannot be read.');
  const boards = parsed.output.boards.map(async ({ thumbnailBytes, boardBytes, ...listed }) => {
    const thumbnail = take(thumbnailBytes);
    const board = take(boardBytes);
    return { summary: { ...listed, thumbnail: new Uint8Array(await thumbnail.arrayBuffer()) }, board };
  });
  return { ...parsed.output, boards: await Promise.all(boards) };
}
