// The task that reads a zip, a folder or a list, and streams its cards in batches. It holds only a few files at a time.
import type { FileAtPath } from '../../../editor/host/contributions.ts';
import { unpack } from '../../../formats/input/unpack.ts';
import type { ZipMember } from '../../../formats/input/zip.ts';
import { isPassedOver, TooManyPatterns } from '../../../formats/read.ts';
import { RuleBook } from '../../../formats/rule-book.ts';
import { messageOf, PatternError } from '../../../life/errors.ts';
import { hashOfText } from '../../../life/hash.ts';
import type { RuleSource } from '../../../life/rules/rule.ts';
import { MOST_RULE_FILES_KEPT, sourcesOf } from '../../../tasks/read.ts';
import type { TaskContext } from '../../../tasks/task.ts';
import type { CollectionEnd } from '../model/collections/collection-writer.ts';
import { packTexts, type CollectionBatch } from '../model/collections/stored-types.ts';
import { isSamePattern, merged } from './merge-formats.ts';
import { isMeantAsPattern, patternsOfFile, type CollectionRules, type ReadPattern } from './read-file.ts';
import { sourceFilesOf } from './source-files.ts';

const MOST_CARDS = 50_000;
const MOST_PROBLEMS_LISTED = 50;
/** A batch is stored, loaded and indexed in one go, so it is small enough for the page not to stall. */
const CARDS_IN_A_BATCH = 100;
const TEXT_IN_A_BATCH = 2 ** 21;
/** With its escapes, and beside a full batch, a text of this length stays within what `inflate` gives back. */
const LONGEST_TEXT = 2 ** 25;
/** Only so many of a group's patterns are compared with those of its later files, since a list may have thousands. */
const MOST_COMPARED = 16;

interface CollectionRequest {
  readonly files: readonly FileAtPath[];
  /** The rule files that the browser has, for the patterns that come without theirs. */
  readonly storedRules: readonly Required<RuleSource>[];
  /** Whether to give no batch unless the files hold at least two patterns, sound or broken. */
  readonly onlyIfSeveral: boolean;
}

interface CollectionSummary {
  readonly end: CollectionEnd;
  readonly ruleFiles: Required<RuleSource>[];
}

/** Reads the files of one collection, and counts what cannot be read. */
class CollectionReader {
  readonly problems: string[] = [];
  problemCount = 0;

  constructor(
    private readonly rules: CollectionRules,
    private readonly hasOneFile: boolean,
  ) {}

  private readonly report = (problem: string): void => {
    this.problemCount++;
    if (this.problems.length < MOST_PROBLEMS_LISTED) this.problems.push(problem);
  };

  /** A file may be a gzip or a zip with several others inside. Their paths then start with its own. */
  async *patternsOf({ path, bytes }: ZipMember): AsyncGenerator<ReadPattern> {
    const files = await bytes()
      .then((packed) => unpack(packed, () => true))
      .catch((error: unknown) => this.report(`${path}: ${messageOf(error)}`));
    for (const file of files ?? []) {
      const fullPath = [path, file.path].filter(Boolean).join('/') || 'Pasted text';
      const isMeant = this.hasOneFile || isMeantAsPattern(fullPath);
      try {
        if (isPassedOver(fullPath)) continue;
        const text = file.text();
        if (text.length > LONGEST_TEXT)
          this.report(`${fullPath}: A file in a collection may have at most 32 MiB of text.`);
        else yield* patternsOfFile({ path: fullPath, text, isMeant }, this.rules, this.report);
      } catch (error) {
        if (!(error instanceof PatternError)) throw error;
        // A collection may hold pictures and web pages beside its patterns.
        if (isMeant || error instanceof TooManyPatterns) this.report(`${fullPath}: ${error.message}`);
      }
    }
  }

  /** The patterns of files that have one name. A pattern that several of them hold is given once. */
  async *patternsOfGroup(group: readonly ZipMember[]): AsyncGenerator<ReadPattern> {
    const waiting: ReadPattern[] = [];
    for (const member of group) {
      for await (const pattern of this.patternsOf(member)) {
        const isOtherFile = ({ card }: ReadPattern) => !card.paths.includes(pattern.card.paths[0]);
        const same = waiting.findIndex((earlier) => isOtherFile(earlier) && isSamePattern(earlier, pattern));
        if (same >= 0) waiting[same] = merged(waiting[same], pattern);
        else waiting.push(pattern);
        yield* waiting.splice(0, waiting.length - MOST_COMPARED);
      }
    }
    yield* waiting;
  }
}

export async function* readCollection(
  { files, storedRules, onlyIfSeveral }: CollectionRequest,
  { progress }: TaskContext,
): AsyncGenerator<CollectionBatch, CollectionSummary> {
  const { ruleFiles, groups } = await sourceFilesOf(files);
  const fileCount = groups.flat().length;
  const book = new RuleBook();
  const stored = new Map(storedRules.map(({ rule, ruleFile }) => [rule.toLowerCase(), ruleFile]));
  const reader = new CollectionReader({ book, stored }, fileCount === 1 && ruleFiles.length === 0);
  const hashes: string[] = [];
  let patterns: ReadPattern[] = [];
  let textLength = 0;
  let pathCount = 0;

  async function takeBatch(): Promise<CollectionBatch> {
    const taken = patterns;
    patterns = [];
    textLength = 0;
    return { cards: taken.map(({ card }) => card), packedTexts: await packTexts(taken) };
  }

  // The rule files come first, so that the patterns can find them.
  const allGroups = onlyIfSeveral && fileCount < 2 ? [] : [ruleFiles, ...groups];
  for (const [done, group] of allGroups.entries()) {
    progress(done / allGroups.length);
    for await (const pattern of reader.patternsOfGroup(group)) {
      const { card, text } = pattern;
      if (hashes.length === MOST_CARDS) throw new PatternError('A collection may have at most 50,000 patterns.');
      if (patterns.length === CARDS_IN_A_BATCH || textLength > TEXT_IN_A_BATCH) yield await takeBatch();
      patterns.push({ ...pattern, scene: null });
      hashes.push(hashOfText(`${card.paths[0]} ${text}`));
      textLength += text.length;
      pathCount += card.paths.length;
    }
  }
  const { problems, problemCount } = reader;
  const isWanted = patterns.length > 0 && (!onlyIfSeveral || pathCount + problemCount > 1);
  if (isWanted) yield await takeBatch();
  return {
    end: { fingerprint: hashOfText(hashes.join()), problemCount, problems },
    ruleFiles: isWanted || !onlyIfSeveral ? sourcesOf(book.files.slice(0, MOST_RULE_FILES_KEPT)) : [],
  };
}
