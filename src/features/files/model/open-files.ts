import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { Opener } from '../../../editor/changes/opener.ts';
import { read, showNotices, type ReadingDependencies } from '../../../editor/exchange/reading.ts';
import type { FeatureHost } from '../../../editor/host/feature-host.ts';
import type { UiState } from '../../../editor/state/ui-state.ts';
import { countOf } from '../../../editor/text/numbers.ts';
import type { Stamping } from '../../../editor/tools/stamping.ts';
import { ZIP_SIGNATURE } from '../../../formats/input/zip-signature.ts';
import { MAX_TEXT_BYTES, tooMuchText } from '../../../formats/limits.ts';
import type { Input } from '../../../formats/read.ts';
import { noteOf } from '../../../formats/script/notes.ts';
import { decodeBackup } from '../../../formats/stored/backup.ts';
import { messageOf, PatternError } from '../../../life/errors.ts';
import { sameSize } from '../../../life/geometry/geometry.ts';
import { hasMarkerStates, sameRule, type Rule } from '../../../life/rules/rule.ts';
import { Interrupted } from '../../../rpc/client.ts';
import type { NamedInput, ParsedPattern, ReadResult } from '../../../tasks/read-types.ts';
import { applyRuleFile, type ChangeRuleDependencies, type RuleFiles, showRulePanel } from '../../rules/index.ts';
import type { Backups } from './backup.ts';
import { showDialog } from './dialogs.ts';
import { createPendingPatterns } from './pending-patterns.ts';

const IMAGE_EXTENSIONS = new Set('png apng jpg jpeg jfif gif webp avif bmp heic heif svg tif tiff'.split(' '));

/** A file is judged by its extension if it has one, since many systems give `.rle` the type of an old image format. */
function isPhoto({ name, type }: File): boolean {
  const dot = name.lastIndexOf('.');
  return dot < 0 ? type.startsWith('image/') : IMAGE_EXTENSIONS.has(name.slice(dot + 1).toLowerCase());
}

const sameItems = (a: ArrayLike<number>, b: ArrayLike<number>) =>
  a.length === b.length && Array.from(a).every((item, i) => item === b[i]);

/**
 * Whether a pattern made for its `own` rule runs just the same under the board's, as Life's patterns do under
 * LifeHistory.
 */
function runsTheSame(own: Rule, boardRule: Rule): boolean {
  if (sameRule(own, boardRule)) return true;
  // A rule file that we have saved may be spelt differently from the one that it came from.
  if (own.family === 'table' && boardRule.family === 'table')
    return (
      sameItems(own.diagram.order, boardRule.diagram.order) && sameItems(own.diagram.nodes, boardRule.diagram.nodes)
    );
  return (
    hasMarkerStates(boardRule) &&
    (own.family === 'life' || own.family === 'history') &&
    sameItems(own.table, boardRule.table)
  );
}

const otherRuleText = (own: Rule, boardRule: Rule): string =>
  own.text === boardRule.text
    ? `This pattern is for another rule than the board's, though both are called ${own.text}.`
    : `This pattern is for the rule ${own.text}, and the board runs ${boardRule.text}.`;

/**
 * The message for a file that failed to open. An error in a rule file starts with the file's name, which is not
 * repeated.
 */
const notOpenedText = (name: string, error: unknown): string =>
  `${name} was not opened. ${messageOf(error).replace(`${name}: `, '')}`;

interface FilesDependencies extends ReadingDependencies, Pick<ChangeRuleDependencies, 'changes' | 'viewport'> {
  board: ChangeRuleDependencies['board'] & Pick<OpenBoard, 'untouched'>;
  open: Opener;
  features: Pick<FeatureHost, 'loadProvided' | 'isProvided' | 'openPanel'>;
  stamping: Pick<Stamping, 'arm'>;
  backups: Pick<Backups, 'restore'>;
  ruleFiles: Pick<RuleFiles, 'find' | 'keep' | 'compile'>;
}

/** Opens patterns and rule files that come from files, drops and pasted text. */
export function createFiles(dependencies: FilesDependencies) {
  const { open, stamping, backups, ruleFiles, ui, messages, screenHooks } = dependencies;
  const pending = createPendingPatterns(dependencies);

  /**
   * Stores rule files that came without a pattern, and retries any pattern that was waiting for them. If none was, a
   * rule file that is the only input becomes the board's rule.
   */
  async function storeRuleFiles(
    { ruleFiles: { given, carried }, notices }: ReadResult,
    isOnlyInput: boolean,
  ): Promise<void> {
    const retryPending = pending.retryFor(given.map(({ rule }) => rule));
    await ruleFiles.keep(given, true);
    await ruleFiles.keep(carried);
    if (retryPending) await retryPending();
    else if (given.length === 1 && isOnlyInput) {
      ui.patch({ dialog: null, notice: null });
      await applyRuleFile(dependencies, given[0]);
    } else {
      ui.patch({ dialog: null, notice: null });
      if (given.length > 0) {
        showRulePanel(ui);
        messages.toast(`Kept: ${countOf(given.length, 'rule file')}`);
      }
    }
    addToNotice(notices);
  }

  /**
   * Dismisses the notice about an earlier file. An error with a button asks for a rule file that is still wanted, so it
   * stays.
   */
  function dropLastError(): void {
    const { notice } = ui.getState();
    if (!notice?.action || notice.isNews) messages.dropNotice();
  }

  function addToNotice(sentences: readonly string[]): void {
    if (sentences.length === 0) return;
    const { notice } = ui.getState();
    ui.patch({ notice: { isNews: true, ...notice, text: [...(notice ? [notice.text] : []), ...sentences].join(' ') } });
  }

  async function keepAsCollection(inputs: readonly NamedInput[]): Promise<void> {
    const addCollection = await dependencies.features.loadProvided('addCollection');
    if (!addCollection) throw new PatternError('These are too many patterns to list. Open a few at a time.');
    await addCollection(inputs.map(({ name, input }) => ({ path: name, file: new Blob([input.slice()]) })));
  }

  /** Keeps a zip in the Library if it has several patterns. Resolves with whether it has. */
  async function keepIfCollection(file: File): Promise<boolean> {
    if ((await file.slice(0, ZIP_SIGNATURE.length).text()) !== ZIP_SIGNATURE) return false;
    dropLastError();
    const addCollection = await dependencies.features.loadProvided('addCollection');
    return (await addCollection?.([{ path: file.name, file }], { onlyIfSeveral: true })) ?? false;
  }

  /**
   * Reads the inputs. A single pattern goes to `onSinglePattern`, many to the Library, and a few to a dialog.
   * `stamps` says whether that dialog starts out set to stamp the choice.
   */
  async function readInputs(
    inputs: readonly NamedInput[],
    stamps: boolean,
    onSinglePattern: (only: ParsedPattern) => unknown,
    isOnlyInput = true,
  ): Promise<void> {
    dropLastError();
    const reading = await read(dependencies, { inputs, wanted: 'list' });
    const { found, missing, notices } = reading;
    if (found === 'collection') return keepAsCollection(inputs);
    if (!found && missing.length === 0) return storeRuleFiles(reading, isOnlyInput);
    const { given, carried } = reading.ruleFiles;
    messages.attempt(ruleFiles.keep(given, true).then(() => ruleFiles.keep(carried)));
    const retry = () => readInputs(inputs, stamps, onSinglePattern);
    if (Array.isArray(found)) {
      const dialog = { kind: 'choose', inputs, choices: found, stamps, notices } as const;
      return pending.showChoice(dialog, missing, retry);
    }
    if (found) await onSinglePattern(found);
    else pending.showMissing(inputs.length === 1 ? inputs[0].name : '', missing, retry);
    addToNotice(notices);
  }

  async function finishPartial(pattern: ParsedPattern): Promise<void> {
    (await dependencies.features.loadProvided('finishPartialPattern'))?.(pattern);
  }

  /** Shows a pattern's notices. One with undecided cells has a notice about them, which gets a button. */
  function showNoticesOf(pattern: ParsedPattern): void {
    showNotices(messages, pattern);
    const { notice } = ui.getState();
    if (!notice || !pattern.partial || !dependencies.features.isProvided('finishPartialPattern')) return;
    const action = { label: 'Solve for them', run: () => messages.attempt(finishPartial(pattern)) };
    ui.patch({ notice: { ...notice, action } });
  }

  async function openPattern(pattern: ParsedPattern): Promise<void> {
    await open(pattern.bytes, { origin: 'opened' }, true);
    ui.patch({ dialog: null });
    showNoticesOf(pattern);
    const hasNotes = noteOf(ui.getState().info.comments) !== '';
    const notes = hasNotes ? { label: 'Notes', run: () => screenHooks.showNotes() } : undefined;
    messages.toast(`Opened: ${pattern.name || 'pattern'}`, notes);
  }

  const openInput = (input: Input, name = '') => readInputs([{ name, input }], false, openPattern);

  function arm(pattern: ParsedPattern): void {
    if (!pattern.stamp) return;
    stamping.arm({ ...pattern.stamp, family: pattern.rule.family, name: pattern.name || 'Pasted pattern' });
    screenHooks.focusCanvas();
    showNoticesOf(pattern);
  }

  /** Arms a pattern as a stamp, or offers to open it as the board if it would not run properly on this one. */
  async function armOrOffer(pattern: ParsedPattern, askedToStamp = false): Promise<void> {
    const { rule, board } = ui.getState().info;
    const { stamp, board: own } = pattern;
    const { features } = dependencies;
    const isForSearch =
      features.openPanel()?.takesPartialPatterns ?? (pattern.empty && features.isProvided('finishPartialPattern'));
    if (pattern.partial && isForSearch) return finishPartial(pattern);
    const hasScript = pattern.hasScript && !askedToStamp;
    if (hasScript && dependencies.board.untouched) return openPattern(pattern);
    if (pattern.empty && !hasScript) throw new PatternError('The pasted pattern has no live cells.');
    const offer = (reason: string) => showDialog(ui, { kind: 'offer', pattern, reason });
    if (hasScript && (pattern.empty || runsTheSame(pattern.rule, rule)))
      offer('This pattern comes with a viewer script, which a stamp leaves behind.');
    else if (!stamp) offer('This pattern is too large to stamp.');
    else if (!runsTheSame(pattern.rule, rule)) offer(otherRuleText(pattern.rule, rule));
    else if (own.kind === 'bounded' && !(board.kind === 'bounded' && sameSize(board, own)))
      offer(`This pattern comes with a ${own.width} × ${own.height} board of its own.`);
    else if (board.kind === 'bounded' && (stamp.size.width > board.width || stamp.size.height > board.height))
      offer(`This pattern is ${stamp.size.width} × ${stamp.size.height} cells, which is too large for the board.`);
    else {
      const instead = { label: 'Open as the board', run: () => messages.attempt(openPattern(pattern)) };
      // The toast goes once the person aims the stamp, since they evidently want it as a stamp.
      const isStillValid = ({ stamp }: UiState) => stamp !== null && !stamp.aiming && !stamp.parked;
      if (!askedToStamp) messages.toast('Pasted as a stamp', { ...instead, isStillValid });
      arm(pattern);
    }
  }

  /** Reads a file's bytes. A backup is restored at once, and gives null. */
  async function inputFrom(file: File): Promise<NamedInput | null> {
    const backup = await decodeBackup(file);
    dropLastError();
    if (backup) return backups.restore(backup).then(() => null);
    if (file.size > MAX_TEXT_BYTES) throw tooMuchText();
    return { name: file.name, input: new Uint8Array(await file.arrayBuffer()) };
  }

  async function openFile(file: File): Promise<void> {
    const openCreatePanel = isPhoto(file) && (await dependencies.features.loadProvided('openCreatePanel'));
    if (openCreatePanel) return openCreatePanel(file);
    if (await keepIfCollection(file)) return;
    try {
      const input = await inputFrom(file);
      if (input) await readInputs([input], false, openPattern);
    } catch (error) {
      throw error instanceof Interrupted ? error : new PatternError(notOpenedText(file.name, error));
    }
  }

  /**
   * Stores every rule file, and lists every pattern to choose from. A file that cannot be read does not stop the
   * others.
   */
  async function openFiles(files: readonly File[]): Promise<void> {
    if (files.length === 1 || files.every(isPhoto)) return openFile(files[0]);
    const inputs: NamedInput[] = [];
    const failures: string[] = [];
    for (const file of files) {
      try {
        const input = await inputFrom(file);
        if (input) inputs.push(input);
      } catch (error) {
        failures.push(notOpenedText(file.name, error));
      }
    }
    if (inputs.reduce((bytes, { input }) => bytes + input.length, 0) > MAX_TEXT_BYTES) throw tooMuchText();
    if (inputs.length > 0) await readInputs(inputs, false, openPattern, false);
    addToNotice(failures);
  }

  return {
    openPattern,
    openInput,
    openFiles,
    keepAsCollection,
    arm,
    armOrOffer,

    /**
     * A single pattern is armed as a stamp. One that is chosen from several is opened as the board, unless
     * `askedToStamp`.
     */
    pasteText: (text: string, { askedToStamp = false } = {}) =>
      readInputs([{ name: '', input: text }], askedToStamp, (only) => armOrOffer(only, askedToStamp)),
  };
}

export type Files = ReturnType<typeof createFiles>;
