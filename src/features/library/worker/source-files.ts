// Lists the files of a zip or a folder, and puts those that may be one pattern in several formats together.
import type { FileAtPath } from '../../../editor/host/contributions.ts';
import { RULE_FILE_NAME } from '../../../formats/input/rule-files.ts';
import { isZip } from '../../../formats/input/unpack.ts';
import { listZip, type ZipMember } from '../../../formats/input/zip.ts';
import { MAX_TEXT_BYTES, tooMuchText } from '../../../formats/limits.ts';
import { isPassedOver } from '../../../formats/read.ts';
import { PatternError } from '../../../life/errors.ts';

const MOST_FILES = 200_000;
const MOST_BYTES = 2 ** 30;

/** A file's extensions, with the `_105` or `_106` that LifeWiki puts before `.lif`. */
const FORMAT_ENDING = /(?:_10[56])?\.[a-z]\w{0,6}(?:\.gz)?$/i;
/** The formats that always state their rule, and so should be read before those that may not. */
const STATES_RULE = /\.(?:rle|mc|mcl)(?:\.gz)?$/i;

export const stemOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1).replace(FORMAT_ENDING, '');

export const statesItsRule = (path: string): boolean => STATES_RULE.test(path);

/** The files that were given, or the files inside if they are one zip. */
async function membersOf(files: readonly FileAtPath[]): Promise<ZipMember[]> {
  const members = files.map(({ path, file }) => ({
    path,
    size: file.size,
    bytes: async () => new Uint8Array(await file.arrayBuffer()),
  }));
  if (members.length !== 1) return members;
  if (members[0].size > MAX_TEXT_BYTES) throw tooMuchText();
  const bytes = await members[0].bytes();
  return isZip(bytes) ? listZip(bytes) : members;
}

/** Takes off the folders that all the files are in. */
function withoutCommonFolders(members: ZipMember[]): ZipMember[] {
  const folder = /^[^/]*\//.exec(members.at(0)?.path ?? '')?.[0];
  if (!folder || !members.every(({ path }) => path.startsWith(folder))) return members;
  return withoutCommonFolders(members.map((member) => ({ ...member, path: member.path.slice(folder.length) })));
}

/** The rule files, and the other files in groups of one name, in alphabetical order. Rejects with a `PatternError`. */
export async function sourceFilesOf(files: readonly FileAtPath[]) {
  const listed = (await membersOf(files)).map((member) => ({ ...member, path: member.path.replaceAll('\\', '/') }));
  const members = withoutCommonFolders(listed.filter(({ path }) => !isPassedOver(path)));
  if (members.length > MOST_FILES) throw new PatternError('A collection may have at most 200,000 files.');
  if (members.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES)
    throw new PatternError('A collection may have at most 1 GiB of files, after inflating.');

  const byStem = new Map<string, ZipMember[]>();
  for (const member of members.filter(({ path }) => !RULE_FILE_NAME.test(path))) {
    const stem = stemOf(member.path).toLowerCase();
    const group = byStem.get(stem) ?? [];
    group.push(member);
    byStem.set(stem, group);
  }
  const { compare } = new Intl.Collator('en', { numeric: true });
  const inReadingOrder = (a: ZipMember, b: ZipMember) =>
    Number(statesItsRule(b.path)) - Number(statesItsRule(a.path)) || compare(a.path, b.path);
  return {
    ruleFiles: members.filter(({ path }) => RULE_FILE_NAME.test(path)),
    groups: [...byStem].sort(([a], [b]) => compare(a, b)).map(([, group]) => group.sort(inReadingOrder)),
  };
}
