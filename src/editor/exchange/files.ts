import { MAX_TEXT_BYTES, tooMuchText } from '../../formats/limits.ts';
import type { Input } from '../../formats/read.ts';
import { decodeBackup } from '../../formats/stored/backup.ts';
import { messageOf, PatternError } from '../../life/errors.ts';
import { sameSize } from '../../life/geometry/geometry.ts';
import { Interrupted } from '../../rpc/client.ts';
import type { ParsedPattern, Whereabouts } from '../../tasks/protocol.ts';
import type { Basics } from '../basics.ts';
import type { Opener } from '../board/opener.ts';
import type { Backups } from '../persistence/backup.ts';
import type { Tasks } from '../tasks.ts';
import type { Stamping } from '../tools/stamping.ts';

/** By its name if that has an extension, since many systems give `.rle` the type of an old image format. */
const isPhoto = ({ name, type }: File): boolean =>
  name.includes('.')
    ? /\.(?:a?png|jpe?g|jfif|gif|webp|avif|bmp|hei[cf]|svg|tiff?)$/i.test(name)
    : type.startsWith('image/');

interface Needs extends Basics {
  open: Opener;
  tasks: Pick<Tasks, 'run'>;
  stamping: Pick<Stamping, 'arm'>;
  backups: Pick<Backups, 'restore'>;
}

/** Patterns on their way in: from files, drops and pasted text. */
export function createFiles({ open, tasks, stamping, backups, settings, ui, messages, surface }: Needs) {
  const READING = 'Reading the pattern';
  const cellPx = () => settings.getState().cellSize;
  const showNotices = ({ notices }: ParsedPattern) =>
    notices.length > 0 ? messages.inform(notices.join(' ')) : messages.dropNotice();

  /** Null if there are several patterns, which the user is then shown. `stamps` is how the chooser starts out. */
  async function parseOrAsk(input: Input, fileName: string, stamps: boolean): Promise<ParsedPattern | null> {
    const found = await tasks.run(READING, (call) => call('parseOrList', input, cellPx(), fileName));
    if (!Array.isArray(found)) return found;
    ui.patch({ dialog: { kind: 'choose', input, fileName, choices: found, stamps } });
    return null;
  }

  async function openPattern(pattern: ParsedPattern): Promise<void> {
    await open(pattern.bytes, { origin: 'opened' }, true);
    ui.patch({ dialog: null });
    showNotices(pattern);
    const hasNotes = ui.getState().info.comments.some((line) => line.trim());
    const notes = hasNotes ? { label: 'Notes', run: () => surface.showNotes() } : undefined;
    messages.toast(`Opened: ${pattern.name || 'pattern'}`, notes);
  }

  async function openInput(input: Input, fileName = ''): Promise<void> {
    const only = await parseOrAsk(input, fileName, false);
    if (only) await openPattern(only);
  }

  function arm(pattern: ParsedPattern): void {
    if (!pattern.stamp) return;
    stamping.arm({ ...pattern.stamp, name: pattern.name || 'Pasted pattern' });
    surface.focusCanvas();
    showNotices(pattern);
  }

  /** Arms a pattern as a ghost, or offers to open it when it would not run here as it should. */
  function armOrOffer(pattern: ParsedPattern): void {
    const { rule, board } = ui.getState().info;
    const { stamp, board: own } = pattern;
    if (pattern.empty) throw new PatternError('The pasted pattern has no live cells.');
    const offer = (reason: string) => ui.patch({ dialog: { kind: 'offer', pattern, reason } });
    if (!stamp) offer('This pattern is too large to stamp.');
    else if (pattern.rule.text !== rule.text)
      offer(`This pattern is for the rule ${pattern.rule.text}, and the board runs ${rule.text}.`);
    else if (own.kind === 'bounded' && !(board.kind === 'bounded' && sameSize(board, own)))
      offer(`This pattern comes with a ${own.width} × ${own.height} board of its own.`);
    else if (board.kind === 'bounded' && (stamp.size.width > board.width || stamp.size.height > board.height))
      offer(`This pattern is ${stamp.size.width} × ${stamp.size.height} cells, which is too large for the board.`);
    else arm(pattern);
  }

  return {
    openPattern,
    openInput,
    arm,
    armOrOffer,
    parse: (input: Input, fallbackName = '', chosen?: Whereabouts) =>
      tasks.run(READING, (call) => call('parse', input, cellPx(), fallbackName, chosen)),

    async openFile(file: File): Promise<void> {
      if (isPhoto(file)) return ui.patch({ panel: { kind: 'make', photo: file }, dialog: null });
      try {
        const backup = await decodeBackup(file);
        if (backup) return await backups.restore(backup);
        if (file.size > MAX_TEXT_BYTES) throw tooMuchText();
        await openInput(new Uint8Array(await file.arrayBuffer()), file.name);
      } catch (error) {
        throw error instanceof Interrupted
          ? error
          : new PatternError(`${file.name} was not opened. ${messageOf(error)}`);
      }
    },

    /** One pattern becomes a ghost. A choice among several is opened, unless a stamp was asked for in so many words. */
    async pasteText(text: string, askedToStamp = false): Promise<void> {
      const only = await parseOrAsk(text, '', askedToStamp);
      if (only) armOrOffer(only);
    },
  };
}

export type Files = ReturnType<typeof createFiles>;
