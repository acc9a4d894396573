import { MAX_TEXT_BYTES, tooMuchText } from '../../formats/limits.ts';
import type { Input } from '../../formats/read.ts';
import { noteOf } from '../../formats/script/notes.ts';
import { decodeBackup } from '../../formats/stored/backup.ts';
import { messageOf, PatternError } from '../../life/errors.ts';
import { sameSize } from '../../life/geometry/geometry.ts';
import { hasMarks, sameRule, type Rule } from '../../life/rules/rule.ts';
import { Interrupted } from '../../rpc/client.ts';
import type { ParsedPattern, Reading } from '../../tasks/protocol.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { Opener } from '../board/opener.ts';
import { countOf } from '../numbers.ts';
import type { Later } from '../on-demand.ts';
import type { Backups } from '../persistence/backup.ts';
import { applyRuleFile, type RuleNeeds } from '../rules/change-rule.ts';
import type { Stamping } from '../tools/stamping.ts';
import { read, showNotices, type ReadingNeeds } from './reading.ts';

/** By its name if that has an extension, since many systems give `.rle` the type of an old image format. */
const isPhoto = ({ name, type }: File): boolean =>
  name.includes('.')
    ? /\.(?:a?png|jpe?g|jfif|gif|webp|avif|bmp|hei[cf]|svg|tiff?)$/i.test(name)
    : type.startsWith('image/');

const isRuleFile = ({ name }: File): boolean => /\.rule$/i.test(name);

/** Whether a pattern made for one rule runs under another just as it would at home, as Life's do under LifeHistory. */
const runsAlike = (own: Rule, here: Rule): boolean =>
  sameRule(own, here) ||
  (hasMarks(here) &&
    (own.family === 'life' || own.family === 'history') &&
    own.table.every((next, code) => next === here.table[code]));

interface Needs extends ReadingNeeds, Pick<RuleNeeds, 'changes'> {
  board: RuleNeeds['board'] & Pick<OpenBoard, 'untouched'>;
  open: Opener;
  stamping: Pick<Stamping, 'arm'>;
  backups: Later<Pick<Backups, 'restore'>>;
}

/** Patterns and rule files on their way in: from files, drops and pasted text. */
export function createFiles(needs: Needs) {
  const { open, stamping, backups, ruleFiles, ui, messages, surface } = needs;
  /** The last input, if it lacked rule files: their names in lower case, and how to take it up again. */
  let waiting: { names: string[]; again: () => Promise<void> } | null = null;

  /** Rule files that came alone open whatever waits for them. Failing that, a single one becomes the board's rule. */
  async function takeRuleFiles(sources: Reading['ruleFiles'], applies: boolean): Promise<void> {
    const awaited = sources.some(({ rule }) => waiting?.names.includes(rule.toLowerCase())) && waiting;
    messages.dropNotice();
    await ruleFiles.keep(sources, true);
    if (!applies) return;
    if (awaited) return awaited.again();
    ui.patch({ dialog: null });
    if (sources.length === 1) return applyRuleFile(needs, sources[0]);
    ui.patch({ panel: { kind: 'rule' } });
    messages.toast(`Kept: ${countOf(sources.length, 'rule file')}`);
  }

  /** Hands the only pattern to `give`, or shows a choice of several. `stamps` is how the chooser starts out. */
  async function take(
    input: Input,
    fileName: string,
    stamps: boolean,
    give: (only: ParsedPattern) => unknown,
  ): Promise<void> {
    const { found, missing, ruleFiles: sources } = await read(needs, { input, fileName, wanted: 'list' });
    if (!found && missing.length === 0) return takeRuleFiles(sources, true);
    const names = missing.map(([name]) => name.toLowerCase());
    waiting = names.length > 0 ? { names, again: () => take(input, fileName, stamps, give) } : null;
    messages.attempt(ruleFiles.keep(sources));
    if (!found)
      throw new PatternError(
        missing[0][1].replace(/\.rule\.$/, '$& Open, drop or paste that, and the pattern will follow.'),
      );
    if (Array.isArray(found)) ui.patch({ dialog: { kind: 'choose', input, fileName, choices: found, stamps } });
    else await give(found);
  }

  async function openPattern(pattern: ParsedPattern): Promise<void> {
    await open(pattern.bytes, { origin: 'opened' }, true);
    ui.patch({ dialog: null });
    showNotices(messages, pattern);
    const hasNotes = noteOf(ui.getState().info.comments) !== '';
    const notes = hasNotes ? { label: 'Notes', run: () => surface.showNotes() } : undefined;
    messages.toast(`Opened: ${pattern.name || 'pattern'}`, notes);
  }

  const openInput = (input: Input, fileName = '') => take(input, fileName, false, openPattern);

  function arm(pattern: ParsedPattern): void {
    if (!pattern.stamp) return;
    stamping.arm({ ...pattern.stamp, family: pattern.rule.family, name: pattern.name || 'Pasted pattern' });
    surface.focusCanvas();
    showNotices(messages, pattern);
  }

  /** Arms a pattern as a ghost, or offers to open it when it would not run here as it should. */
  async function armOrOffer(pattern: ParsedPattern, askedToStamp = false): Promise<void> {
    const { rule, board } = ui.getState().info;
    const { stamp, board: own } = pattern;
    const hasScript = pattern.hasScript && !askedToStamp;
    if (hasScript && needs.board.untouched) return openPattern(pattern);
    if (pattern.empty && !hasScript) throw new PatternError('The pasted pattern has no live cells.');
    const offer = (reason: string) => ui.patch({ dialog: { kind: 'offer', pattern, reason } });
    if (hasScript && (pattern.empty || runsAlike(pattern.rule, rule)))
      offer('This pattern comes with a viewer script, which a stamp leaves behind.');
    else if (!stamp) offer('This pattern is too large to stamp.');
    else if (!runsAlike(pattern.rule, rule))
      offer(`This pattern is for the rule ${pattern.rule.text}, and the board runs ${rule.text}.`);
    else if (own.kind === 'bounded' && !(board.kind === 'bounded' && sameSize(board, own)))
      offer(`This pattern comes with a ${own.width} × ${own.height} board of its own.`);
    else if (board.kind === 'bounded' && (stamp.size.width > board.width || stamp.size.height > board.height))
      offer(`This pattern is ${stamp.size.width} × ${stamp.size.height} cells, which is too large for the board.`);
    else {
      const instead = { label: 'Open as the board', run: () => messages.attempt(openPattern(pattern)) };
      if (!askedToStamp) messages.toast('Pasted as a stamp', { ...instead, stands: (state) => state.stamp !== null });
      arm(pattern);
    }
  }

  /** A rule file that is not the last to come is only kept. */
  async function openFile(file: File, isLast = true): Promise<void> {
    if (isPhoto(file)) return ui.patch({ panel: { kind: 'make', photo: file }, dialog: null });
    try {
      const backup = await decodeBackup(file);
      if (backup) return await backups.restore(backup);
      if (file.size > MAX_TEXT_BYTES) throw tooMuchText();
      const input = new Uint8Array(await file.arrayBuffer());
      if (isLast) await openInput(input, file.name);
      else await takeRuleFiles((await read(needs, { input, fileName: '', wanted: 'list' })).ruleFiles, false);
    } catch (error) {
      throw error instanceof Interrupted ? error : new PatternError(`${file.name} was not opened. ${messageOf(error)}`);
    }
  }

  return {
    openPattern,
    openInput,
    openFile,
    arm,
    armOrOffer,

    /** Of several files, the rule files are kept and the first of the others is opened. */
    async openFiles(files: readonly File[]): Promise<void> {
      const last = files.find((file) => !isRuleFile(file)) ?? files[files.length - 1];
      for (const file of files) if (file !== last && isRuleFile(file)) await openFile(file, false);
      await openFile(last);
    },

    /** One pattern becomes a ghost. A choice among several is opened, unless a stamp was asked for in so many words. */
    pasteText: (text: string, askedToStamp = false) =>
      take(text, '', askedToStamp, (only) => armOrOffer(only, askedToStamp)),
  };
}

export type Files = Later<ReturnType<typeof createFiles>>;
