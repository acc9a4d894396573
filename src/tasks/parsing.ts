import { findPatterns, readFirst, type Candidate } from '../formats/read.ts';
import { RuleBook, type RuleFile } from '../formats/rule-book.ts';
import { readScript } from '../formats/script/read-script.ts';
import { encodeBoard } from '../formats/stored/saved-board.ts';
import { PatternError } from '../life/errors.ts';
import { toRect } from '../life/geometry/geometry.ts';
import { boundsOf } from '../life/pattern/measure.ts';
import { translate, type Pattern } from '../life/pattern/pattern.ts';
import { livePopulation } from '../life/pattern/states.ts';
import { MissingRule } from '../life/rules/parse-rule.ts';
import { sourceOf } from '../life/rules/rule.ts';
import { thumbnailOf } from '../simulation/run/pictures.ts';
import type { Choice, ParsedPattern, Reading, ReadRequest } from './protocol.ts';

const LARGEST_STAMP_SIDE = 4096n;
/** Each is compiled before it is kept. Any further ones still serve the patterns that they came with. */
const MOST_RULE_FILES_KEPT = 200;

function stampOf(cells: Pattern): ParsedPattern['stamp'] {
  const box = boundsOf(cells);
  if (!box || box.width > LARGEST_STAMP_SIDE || box.height > LARGEST_STAMP_SIDE) return null;
  const { width, height } = toRect(box);
  return { cells: translate(cells, -box.x, -box.y), size: { width, height } };
}

const baseName = (path: string) => path.slice(path.lastIndexOf('/') + 1);

/** It keeps none of the cells, since a zip may hold more of them than memory could. */
function choiceOf({ read, file, quoted }: Candidate, index: number): Choice {
  const place = { index, name: baseName(file), file, quoted };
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

function prepare(candidates: Candidate[], cellPx: number, fallbackName: string): ParsedPattern {
  const { scene, file } = readFirst(candidates);
  const { rule, board, cells, notices } = scene;
  const name = scene.name || baseName(file) || fallbackName;
  const layout = { kind: board.kind === 'plane' ? 'infinite' : 'custom', cellPx } as const;
  const bytes = encodeBoard({ scene: { ...scene, name }, layout, viewpoint: null });
  const hasScript = Object.keys(scene.annotations ?? {}).length > 0;
  const scriptNotices = readScript(scene.comments).notices;
  return { bytes, name, rule, board, notices, hasScript, scriptNotices, empty: !cells.root, stamp: stampOf(cells) };
}

function listed(candidates: Candidate[], progress: (share: number) => void): Choice[] | null {
  const seenIn = new Map<string, number>();
  const choices = candidates.map((candidate, done) => {
    progress(done / candidates.length);
    const index = seenIn.get(candidate.file) ?? 0;
    seenIn.set(candidate.file, index + 1);
    return choiceOf(candidate, index);
  });
  const byPath = new Intl.Collator('en', { numeric: true });
  return choices.some(({ preview }) => preview) ? choices.sort((a, b) => byPath.compare(a.file, b.file)) : null;
}

/** With `mustHaveOne`, the fault of the first is thrown if none can be read. */
function readable(files: readonly RuleFile[], mustHaveOne: boolean): Reading['ruleFiles'] {
  const sources = files.slice(0, MOST_RULE_FILES_KEPT).flatMap(({ read }) => {
    try {
      const { rule, ruleFile = '' } = sourceOf(read());
      return { rule, ruleFile };
    } catch (error) {
      if (!(error instanceof PatternError)) throw error;
      return [];
    }
  });
  if (mustHaveOne && sources.length === 0) files[0].read();
  return sources;
}

export async function readInput(
  { input, cellPx, fileName, wanted }: ReadRequest,
  supplied: readonly [name: string, text: string][],
  progress: (share: number) => void,
): Promise<Reading> {
  const rules = new RuleBook();
  const chosen = typeof wanted === 'string' ? undefined : wanted;
  for (const [name, text] of supplied) rules.supply(name, text);
  const all = await findPatterns(input, rules, chosen?.file);
  const candidates = chosen ? [all[chosen.index]] : all;
  let found: Reading['found'] = null;
  try {
    if (wanted === 'list' && candidates.length > 1) found = listed(candidates, progress);
    if (candidates.length > 0 || wanted !== 'list') found ??= prepare(candidates, cellPx, fileName);
  } catch (error) {
    if (!(error instanceof MissingRule)) throw error;
    rules.missing.set(error.ruleName, error.message);
  }
  return { found, ruleFiles: chosen ? [] : readable(rules.files, all.length === 0), missing: [...rules.missing] };
}
