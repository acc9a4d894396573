import { showDialog } from './dialogs.ts';
import { MAX_TEXT_BYTES, tooMuchText } from '../../../formats/limits.ts';
import type { Input } from '../../../formats/read.ts';
import { noteOf } from '../../../formats/script/notes.ts';
import { decodeBackup } from '../../../formats/stored/backup.ts';
import { messageOf, PatternError } from '../../../life/errors.ts';
import { sameSize } from '../../../life/geometry/geometry.ts';
import { hasMarkerStates, sameRule, type Rule } from '../../../life/rules/rule.ts';
import { Interrupted } from '../../../rpc/client.ts';
import type { NamedInput, ParsedPattern, ReadResult } from '../../../tasks/read-types.ts';
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { Opener } from '../../../editor/changes/opener.ts';
import { countOf } from '../../../editor/text/numbers.ts';
import type { Backups } from './backup.ts';
import { applyRuleFile, type ChangeRuleDependencies, type RuleFiles, showRulePanel } from '../../rules/index.ts';
import type { UiState } from '../../../editor/state/ui-state.ts';
import type { Stamping } from '../../../editor/tools/stamping.ts';
import { read, showNotices, type ReadingDependencies } from '../../../editor/exchange/reading.ts';
import { createPendingPatterns } from './pending-patterns.ts';

/** By its name if that has an extension, since many systems give `.rle` the type of an old image format. */
const isPhoto = ({ name, type }: File): boolean =>
  name.includes('.')
    ? /\.(?:a?png|jpe?g|jfif|gif|webp|avif|bmp|hei[cf]|svg|tiff?)$/i.test(name)
    : type.startsWith('image/');

const sameItems = (a: ArrayLike<number>, b: ArrayLike<number>) =>
  a.length === b.length && Array.from(a).every((item, i) => item === b[i]);

/** Whether a pattern made for one rule runs under another just as it would at home, as Life's do under LifeHistory. */
function runsAlike(own: Rule, here: Rule): boolean {
  if (sameRule(own, here)) return true;
  // A rule file that we have saved may be spelt differently from the one that it came from.
  if (own.family === 'table' && here.family === 'table')
    return sameItems(own.diagram.order, here.diagram.order) && sameItems(own.diagram.nodes, here.diagram.nodes);
  return (
    hasMarkerStates(here) && (own.family === 'life' || own.family === 'history') && sameItems(own.table, here.table)
  );
}

const otherRuleText = (own: Rule, here: Rule): string =>
  own.text === here.text
    ? `This pattern is for another rule than the board's, though both are called ${own.text}.`
    : `This pattern is for the rule ${own.text}, and the board runs ${here.text}.`;

/** A rule file's own errors start with its name already. */
const notOpened = (name: string, error: unknown): string =>
  `${name} was not opened. ${messageOf(error).replace(`${name}: `, '')}`;

interface FilesDependencies extends ReadingDependencies, Pick<ChangeRuleDependencies, 'changes' | 'viewport'> {
  board: ChangeRuleDependencies['board'] & Pick<OpenBoard, 'untouched'>;
  open: Opener;
  stamping: Pick<Stamping, 'arm'>;
  backups: Pick<Backups, 'restore'>;
  ruleFiles: Pick<RuleFiles, 'find' | 'keep' | 'compile'>;
}

/** Patterns and rule files on their way in: from files, drops and pasted text. */
export function createFiles(dependencies: FilesDependencies) {
  const { open, stamping, backups, ruleFiles, ui, messages, screenHooks } = dependencies;
  const pending = createPendingPatterns(dependencies);

  /** Rule files that came alone open whatever waits for them. Failing that, one that is the only input becomes the rule. */
  async function takeRuleFiles(
    { ruleFiles: { given, carried }, notices }: ReadResult,
    isOnlyInput: boolean,
  ): Promise<void> {
    const resume = pending.resumeWith(given.map(({ rule }) => rule));
    await ruleFiles.keep(given, true);
    await ruleFiles.keep(carried);
    if (resume) await resume();
    else if (given.length === 1 && isOnlyInput) {
      ui.patch({ dialog: null, notice: null });
      await applyRuleFile(dependencies, given[0]);
    } else {
      ui.patch({ dialog: null, notice: null });
      if (given.length > 0) showRulePanel(ui);
      if (given.length > 0) messages.toast(`Kept: ${countOf(given.length, 'rule file')}`);
    }
    addToNotice(notices);
  }

  /** What was said about an earlier file is not about this one. A notice that asks for a rule file is still waiting. */
  function dropLastError(): void {
    if (!ui.getState().notice?.action) messages.dropNotice();
  }

  function addToNotice(sentences: readonly string[]): void {
    if (sentences.length === 0) return;
    const { notice } = ui.getState();
    ui.patch({ notice: { isNews: true, ...notice, text: [...(notice ? [notice.text] : []), ...sentences].join(' ') } });
  }

  /** Hands the only pattern to `give`, or shows a choice of several. `stamps` is how the chooser starts out. */
  async function take(
    inputs: readonly NamedInput[],
    stamps: boolean,
    give: (only: ParsedPattern) => unknown,
    isOnlyInput = true,
  ): Promise<void> {
    dropLastError();
    const reading = await read(dependencies, { inputs, wanted: 'list' });
    const { found, missing, notices } = reading;
    if (!found && missing.length === 0) return takeRuleFiles(reading, isOnlyInput);
    const { given, carried } = reading.ruleFiles;
    messages.attempt(ruleFiles.keep(given, true).then(() => ruleFiles.keep(carried)));
    const retry = () => take(inputs, stamps, give);
    if (Array.isArray(found)) {
      const dialog = { kind: 'choose', inputs, choices: found, stamps, notices } as const;
      return pending.showChoice(dialog, missing, retry);
    }
    if (found) await give(found);
    else pending.showMissing(inputs.length === 1 ? inputs[0].name : '', missing, retry);
    addToNotice(notices);
  }

  async function openPattern(pattern: ParsedPattern): Promise<void> {
    await open(pattern.bytes, { origin: 'opened' }, true);
    ui.patch({ dialog: null });
    showNotices(messages, pattern);
    const hasNotes = noteOf(ui.getState().info.comments) !== '';
    const notes = hasNotes ? { label: 'Notes', run: () => screenHooks.showNotes() } : undefined;
    messages.toast(`Opened: ${pattern.name || 'pattern'}`, notes);
  }

  const openInput = (input: Input, name = '') => take([{ name, input }], false, openPattern);

  function arm(pattern: ParsedPattern): void {
    if (!pattern.stamp) return;
    stamping.arm({ ...pattern.stamp, family: pattern.rule.family, name: pattern.name || 'Pasted pattern' });
    screenHooks.focusCanvas();
    showNotices(messages, pattern);
  }

  /** Arms a pattern as a ghost, or offers to open it when it would not run here as it should. */
  async function armOrOffer(pattern: ParsedPattern, askedToStamp = false): Promise<void> {
    const { rule, board } = ui.getState().info;
    const { stamp, board: own } = pattern;
    const hasScript = pattern.hasScript && !askedToStamp;
    if (hasScript && dependencies.board.untouched) return openPattern(pattern);
    if (pattern.empty && !hasScript) throw new PatternError('The pasted pattern has no live cells.');
    const offer = (reason: string) => showDialog(ui, { kind: 'offer', pattern, reason });
    if (hasScript && (pattern.empty || runsAlike(pattern.rule, rule)))
      offer('This pattern comes with a viewer script, which a stamp leaves behind.');
    else if (!stamp) offer('This pattern is too large to stamp.');
    else if (!runsAlike(pattern.rule, rule)) offer(otherRuleText(pattern.rule, rule));
    else if (own.kind === 'bounded' && !(board.kind === 'bounded' && sameSize(board, own)))
      offer(`This pattern comes with a ${own.width} × ${own.height} board of its own.`);
    else if (board.kind === 'bounded' && (stamp.size.width > board.width || stamp.size.height > board.height))
      offer(`This pattern is ${stamp.size.width} × ${stamp.size.height} cells, which is too large for the board.`);
    else {
      const instead = { label: 'Open as the board', run: () => messages.attempt(openPattern(pattern)) };
      // A person who has gone on to aim it wants it as a stamp.
      const isStillValid = ({ stamp }: UiState) => stamp !== null && !stamp.aiming && !stamp.parked;
      if (!askedToStamp) messages.toast('Pasted as a stamp', { ...instead, isStillValid });
      arm(pattern);
    }
  }

  /** Null for a backup, which is restored at once. */
  async function inputFrom(file: File): Promise<NamedInput | null> {
    const backup = await decodeBackup(file);
    dropLastError();
    if (backup) return backups.restore(backup).then(() => null);
    if (file.size > MAX_TEXT_BYTES) throw tooMuchText();
    return { name: file.name, input: new Uint8Array(await file.arrayBuffer()) };
  }

  async function openFile(file: File): Promise<void> {
    const openStampMaker = isPhoto(file) && (await dependencies.features.loadProvided('openStampMaker'));
    if (openStampMaker) return openStampMaker(file);
    try {
      const input = await inputFrom(file);
      if (input) await take([input], false, openPattern);
    } catch (error) {
      throw error instanceof Interrupted ? error : new PatternError(notOpened(file.name, error));
    }
  }

  /** Every rule file is kept, and every pattern is offered. A file that cannot be read does not stop the others. */
  async function openFiles(files: readonly File[]): Promise<void> {
    if (files.length === 1 || files.every(isPhoto)) return openFile(files[0]);
    const inputs: NamedInput[] = [];
    const faults: string[] = [];
    for (const file of files) {
      const input = await inputFrom(file).catch((error: unknown) => void faults.push(notOpened(file.name, error)));
      if (input) inputs.push(input);
    }
    if (inputs.reduce((bytes, { input }) => bytes + input.length, 0) > MAX_TEXT_BYTES) throw tooMuchText();
    if (inputs.length > 0) await take(inputs, false, openPattern, false);
    addToNotice(faults);
  }

  return {
    openPattern,
    openInput,
    openFiles,
    arm,
    armOrOffer,

    /** One pattern becomes a ghost. A choice among several is opened, unless a stamp was asked for in so many words. */
    pasteText: (text: string, askedToStamp = false) =>
      take([{ name: '', input: text }], askedToStamp, (only) => armOrOffer(only, askedToStamp)),
  };
}

export type Files = ReturnType<typeof createFiles>;
