// The `read` task: finds the patterns and rule files in what a person opened or pasted.
import type { OpenedScene } from '../formats/draft.ts';
import { MAX_PATTERNS } from '../formats/limits.ts';
import { findPatterns, readFirst, supplyRule, tooManyPatterns, type PatternCandidate } from '../formats/read.ts';
import { once, RuleBook, type RuleFile } from '../formats/rule-book.ts';
import { EMPTY_SCRIPT_CONTEXT } from '../formats/script/anchors.ts';
import { readScript } from '../formats/script/read-script.ts';
import { encodeBoard } from '../formats/stored/saved-board.ts';
import { messageOf, PatternError, withLocation } from '../life/errors.ts';
import { toRect } from '../life/geometry/geometry.ts';
import { union } from '../life/pattern/combine.ts';
import { boundsOf } from '../life/pattern/measure.ts';
import { translate, type Pattern } from '../life/pattern/pattern.ts';
import { livePopulation } from '../life/pattern/states.ts';
import { MissingRule, parseRule } from '../life/rules/parse-rule.ts';
import { sourceOf, type RuleSource } from '../life/rules/rule.ts';
import { readRuleFile } from '../life/rules/tables/read-rule-file.ts';
import { thumbnailOf } from '../simulation/run/pictures.ts';
import type {
  PartialPattern,
  PatternChoice,
  ParsedPattern,
  ReadResult,
  ReadRequest,
  PatternLocation,
} from './read-types.ts';
import type { TaskContext } from './task.ts';

const LARGEST_STAMP_SIDE = 4096n;
const MOST_CHOICES = 12;
/**
 * Each rule file is compiled before it is kept, hence the limit. Further ones in a text or zip still serve the patterns
 * that they came with.
 */
export const MOST_RULE_FILES_KEPT = 200;

interface LocatedCandidate extends PatternCandidate {
  readonly where: PatternLocation;
  readonly path: string;
}

function stampOf(cells: Pattern): ParsedPattern['stamp'] {
  const box = boundsOf(cells);
  if (!box || box.width > LARGEST_STAMP_SIDE || box.height > LARGEST_STAMP_SIDE) return null;
  const { width, height } = toRect(box);
  return { cells: translate(cells, -box.x, -box.y), size: { width, height } };
}

function partialOf({ cells, undecided }: OpenedScene): PartialPattern | undefined {
  const box = undecided && boundsOf(union(cells, undecided));
  if (!box || box.width > LARGEST_STAMP_SIDE || box.height > LARGEST_STAMP_SIDE) return undefined;
  const { width, height } = toRect(box);
  return {
    alive: translate(cells, -box.x, -box.y),
    undecided: translate(undecided, -box.x, -box.y),
    size: { width, height },
  };
}

const baseName = (path: string) => path.slice(path.lastIndexOf('/') + 1);

/** A choice keeps none of the cells, since a zip may hold more of them than memory could. */
function choiceOf({ read, where, path, quoted }: LocatedCandidate): PatternChoice {
  const place = { where, path, name: baseName(path), quoted };
  try {
    const { name, rule, cells } = read();
    const preview = {
      rule: rule.text,
      population: livePopulation(cells, rule),
      thumbnail: thumbnailOf(cells, rule),
    };
    return { ...place, name: name || place.name, preview, problem: '' };
  } catch (error) {
    if (!(error instanceof PatternError)) throw error;
    return { ...place, preview: null, problem: error.message };
  }
}

function parseFirst(candidates: LocatedCandidate[], { cellPx, inputs }: ReadRequest): ParsedPattern {
  const { scene, candidate } = readFirst(candidates);
  const { rule, board, cells, notices } = scene;
  const name = scene.name || baseName(candidate.file) || inputs[candidate.where.source].name;
  const layout = { kind: board.kind === 'plane' ? 'infinite' : 'custom', cellPx } as const;
  const bytes = encodeBoard({ scene: { ...scene, name }, layout, viewpoint: null });
  const hasScript = Object.keys(scene.annotations ?? {}).length > 0;
  const scriptNotices = readScript(scene.comments, EMPTY_SCRIPT_CONTEXT).notices;
  const contents = { empty: !cells.root, stamp: stampOf(cells), partial: partialOf(scene) };
  return { bytes, name, rule, board, notices, hasScript, scriptNotices, ...contents };
}

/** Lists the patterns by path, or gives null if none of them can be read. */
function listChoices(candidates: LocatedCandidate[], progress: (share: number) => void): PatternChoice[] | null {
  const choices = candidates.map((candidate, done) => {
    progress(done / candidates.length);
    return choiceOf(candidate);
  });
  const byPath = new Intl.Collator('en', { numeric: true });
  return choices.some(({ preview }) => preview) ? choices.sort((a, b) => byPath.compare(a.path, b.path)) : null;
}

/**
 * Finds the patterns of all the inputs. Of several inputs, one that cannot be read adds to `notices` and does not stop
 * the others.
 */
async function locate(
  { inputs, wanted }: ReadRequest,
  rules: RuleBook,
  notices: string[],
): Promise<LocatedCandidate[]> {
  const isOneOfSeveral = inputs.length > 1;
  const located: LocatedCandidate[] = [];
  for (const [source, { name, input }] of inputs.entries()) {
    let onlyFile: string | undefined;
    if (typeof wanted !== 'string') onlyFile = wanted.source === source ? wanted.file : '';
    const candidates = await findPatterns(input, rules, { fileName: name, onlyFile }).catch((error: unknown) => {
      if (!isOneOfSeveral || !(error instanceof PatternError)) throw error;
      notices.push(`${name} was not opened. ${error.message}`);
      return [];
    });
    const seenIn = new Map<string, number>();
    for (const candidate of candidates) {
      const { file } = candidate;
      const index = seenIn.get(file) ?? 0;
      seenIn.set(file, index + 1);
      const path = isOneOfSeveral ? [name, file].filter(Boolean).join('/') : file;
      const read = isOneOfSeveral ? () => withLocation(() => name, candidate.read) : candidate.read;
      located.push({ ...candidate, read, path, where: { source, file, index } });
    }
    if (located.length > MAX_PATTERNS) throw tooManyPatterns();
  }
  return located;
}

/** Gives the sources of the rule files that compile. The others add their faults to `faults`. */
export function sourcesOf(files: readonly RuleFile[], faults: string[] = []): Required<RuleSource>[] {
  return files.flatMap(({ read }) => {
    try {
      const { rule, ruleFile = '' } = sourceOf(read());
      return { rule, ruleFile };
    } catch (error) {
      if (!(error instanceof PatternError)) throw error;
      faults.push(error.message);
      return [];
    }
  });
}

/** A rule file counts as given if it is one of the inputs, or if no pattern came with it. */
function ruleFilesIn(
  rules: RuleBook,
  { inputs }: ReadRequest,
  hasPatterns: boolean,
  notices: string[],
): ReadResult['ruleFiles'] {
  const isInput = (file: RuleFile) => rules.shared.has(file) && inputs.some(({ name }) => name === file.path);
  const isGiven = (file: RuleFile) => !hasPatterns || isInput(file);
  const kept = rules.files.filter((file, i) => i < MOST_RULE_FILES_KEPT || (inputs.length > 1 && isInput(file)));
  if (kept.length < rules.files.length)
    notices.push(`Only ${kept.length} of the ${rules.files.length} rule files are kept.`);
  const faults: string[] = [];
  const given = sourcesOf(kept.filter(isGiven), faults);
  if (!hasPatterns && given.length === 0)
    throw new PatternError([...notices, ...faults.slice(0, inputs.length)].join(' '));
  notices.push(...faults.map((fault) => `A rule file was not kept. ${fault}`));
  if (!hasPatterns) notices.push(...kept.flatMap((file) => file.notices));
  return { given, carried: sourcesOf(kept.filter((file) => !isGiven(file))) };
}

function isCollection(candidates: readonly LocatedCandidate[], { inputs }: ReadRequest): boolean {
  const areFiles = inputs.every(({ name }) => name !== '');
  return candidates.length > MOST_CHOICES || (areFiles && candidates.filter(({ isListed }) => isListed).length > 1);
}

const ruleOf = ({ rule, ruleFile }: RuleSource) => (ruleFile === undefined ? parseRule(rule) : readRuleFile(ruleFile));

export async function readInput(
  request: ReadRequest,
  { progress }: Pick<TaskContext, 'progress'>,
): Promise<ReadResult> {
  const { wanted, boardRule, supplied = [] } = request;
  const rules = new RuleBook(once(() => ruleOf(boardRule)));
  for (const [name, text] of supplied) supplyRule(rules, name, text);
  const notices: string[] = [];
  const all = await locate(request, rules, notices);
  if (wanted === 'list' && isCollection(all, request))
    return { found: 'collection', ruleFiles: { given: [], carried: [] }, missing: [], notices: [] };
  const isChosen = typeof wanted !== 'string';
  const candidates = isChosen
    ? all.filter(
        ({ where }) => where.source === wanted.source && where.file === wanted.file && where.index === wanted.index,
      )
    : all;
  let found: ReadResult['found'] = null;
  try {
    if (wanted === 'list' && candidates.length > 1) found = listChoices(candidates, progress);
    if (candidates.length > 0 || wanted !== 'list') found ??= parseFirst(candidates, request);
  } catch (error) {
    // The rule files of several inputs are kept even if none of their patterns can be read.
    const isOneOfSeveral = error instanceof PatternError && request.inputs.length > 1 && !isChosen;
    if (!(error instanceof MissingRule) && !isOneOfSeveral) throw error;
    if (!(error instanceof MissingRule)) notices.push(messageOf(error));
  }
  const missing = Array.from(rules.missing, ([name, { message, asksForFile, fallbackRule }]) => ({
    name,
    message,
    asksForFile,
    hasSecondChoice: fallbackRule !== undefined,
  }));
  const ruleFiles = isChosen ? { given: [], carried: [] } : ruleFilesIn(rules, request, all.length > 0, notices);
  return { found, ruleFiles, missing, notices };
}
