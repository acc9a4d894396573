import * as v from 'valibot';
import { StoredAnnotations } from '../../formats/stored/annotations.ts';
import { Base64Text, fromBase64, toBase64 } from '../../formats/stored/base64.ts';
import { FitGridSchema, BoardSetupSchema, ViewpointSchema, type Viewpoint } from '../../formats/stored/board-header.ts';
import { cellsOf } from '../../life/pattern/measure.ts';
import { MAX_STATES } from '../../life/rules/rule.ts';
import { ORIGINS, type AnnotateEdit, type Bytes, type Edit } from '../../simulation/protocol.ts';
import { readJson, type TextStore } from '../services/services.ts';

const KEY = 'tab.v3';
const OLDER_KEYS = ['tab.v2', 'tab.v1'];
/** The most painted cells that the steps may hold in all. */
const MOST_CELLS = 50_000;
/** A larger copy of the board is not written into the journal, which then has only its id. */
const MOST_INLINE_BYTES = 512 * 1024;
/** The most entries of the browser's history whose boards are remembered. */
const MOST_PLACES = 50;

const coordinate = v.pipe(v.number(), v.safeInteger());
const state = v.pipe(coordinate, v.minValue(1), v.maxValue(MAX_STATES - 1));
const Cell = v.object({ x: coordinate, y: coordinate, state: v.optional(state) });
const STROKE = { number: v.number(), alive: v.boolean(), cells: v.array(Cell) };
/**
 * One recorded change. A `gap` stands for a change that cannot be replayed, so no step after it can be replayed either.
 */
const JournalStep = v.variant('kind', [
  v.object({ kind: v.literal('paint'), ...STROKE }),
  v.object({
    kind: v.literal('clear'),
    number: v.number(),
    cut: v.optional(FitGridSchema),
    another: v.optional(BoardSetupSchema),
  }),
  v.object({
    kind: v.literal('annotate'),
    number: v.number(),
    said: v.object({ name: v.string(), comments: v.array(v.string()), annotations: StoredAnnotations }),
  }),
  v.object({ kind: v.literal('resize'), number: v.number(), cut: FitGridSchema }),
  v.object({ kind: v.literal('gap'), number: v.number() }),
]);
const CopySource = v.object({
  origin: v.picklist(ORIGINS),
  name: v.optional(v.string()),
  ownSize: v.optional(v.boolean()),
  isNamed: v.optional(v.boolean()),
});
const Base64 = v.pipe(Base64Text, v.transform(fromBase64));
/**
 * The board as it was after step `through`. `bytes` holds it if it is small, and the board store has it under `id` once
 * saved.
 */
const JournalCopy = v.object({
  id: v.nullable(v.string()),
  bytes: v.nullable(Base64),
  through: v.number(),
  source: CopySource,
});
const COMMON_FIELDS = { opening: v.string(), viewpoint: v.nullable(ViewpointSchema) };
/** The journal as it is stored. Version 2 lacks only the `resize` step and `isNamed`. */
const Entry = v.object({
  version: v.picklist([2, 3]),
  ...COMMON_FIELDS,
  copies: v.array(JournalCopy),
  steps: v.array(JournalStep),
  record: v.nullable(v.string()),
  place: v.nullable(v.string()),
  places: v.array(v.tuple([v.string(), v.nullable(v.string())])),
});
const EntryOfVersion1 = v.pipe(
  v.object({
    version: v.literal(1),
    ...COMMON_FIELDS,
    boardId: v.nullable(v.string()),
    strokes: v.array(v.object(STROKE)),
  }),
  v.transform(({ opening, viewpoint, boardId: id, strokes }): JournalEntry => ({
    version: 2,
    opening,
    viewpoint,
    copies: id === null ? [] : [{ id, bytes: null, through: 0, source: { origin: 'drawn' } }],
    steps: strokes.map((stroke) => ({ kind: 'paint', ...stroke })),
    record: id,
    place: null,
    places: [],
  })),
);

export type JournalStep =
  | Exclude<v.InferOutput<typeof JournalStep>, { kind: 'annotate' }>
  | (Pick<AnnotateEdit, 'kind' | 'said'> & { number: number });
export type JournalCopy = v.InferOutput<typeof JournalCopy>;
export type JournalEntry = v.InferOutput<typeof Entry>;

function stepFor(edit: Edit | null, number: number): JournalStep {
  if (edit?.kind === 'paint') return { kind: 'paint', number, alive: edit.alive, cells: [...edit.cells] };
  if (edit?.kind === 'resize') return { kind: 'resize', number, cut: edit.cut };
  if (edit?.kind === 'annotate') return { kind: 'annotate', number, said: edit.said };
  if (edit?.kind === 'stamp' && !edit.pasting && (edit.cells.root?.population ?? 0) <= MOST_CELLS)
    return { kind: 'paint', number, alive: true, cells: cellsOf(edit.cells) };
  return edit?.kind === 'clear'
    ? { kind: 'clear', number, cut: edit.cut, another: edit.another }
    : { kind: 'gap', number };
}

/**
 * Records this tab's board as a recent copy and the steps taken since. The journal is written synchronously to the
 * tab's session storage, so a reload finds it even if the board store has failed.
 */
export class Journal {
  steps: JournalStep[] = [];
  lastStep = 0;
  /** The newest copy, with its bytes however large they are. It is kept in memory, to restart a worker from. */
  latest: (JournalCopy & { bytes: Bytes }) | null = null;
  /** The id of the stored board that the next save replaces. */
  record: string | null = null;
  /** The id of the browser history entry that the page is on. */
  place: string | null = null;
  /** For each history entry, the id of the stored board that it showed last. */
  places = new Map<string, string | null>();
  /** The copies to write: the newest one and, until that can be recovered, the last one that can. */
  private copies: v.InferInput<typeof JournalCopy>[] = [];

  /**
   * `opening` is the kind of board that the page was asked for. A journal that was written for another kind is ignored.
   */
  constructor(
    private readonly store: TextStore,
    private readonly opening: string,
  ) {}

  /**
   * Loads the history entries from storage, and returns the stored journal if it is valid and has the same `opening`.
   */
  read(): JournalEntry | null {
    const stored = [KEY, ...OLDER_KEYS].map((key) => readJson(this.store, key)).find((entry) => entry !== null);
    const { success, output: entry } = v.safeParse(v.union([Entry, EntryOfVersion1]), stored);
    if (success) this.places = new Map(entry.places);
    if (!success || entry.opening !== this.opening) return null;
    this.place = entry.place;
    return entry;
  }

  /** Records committed edits as steps. Null stands for another kind of change, such as an undo, and becomes a gap. */
  add(edits: readonly Edit[] | null): void {
    const sizeOf = (step: JournalStep) => (step.kind === 'paint' ? step.cells.length : 0);
    let cellCount = this.steps.reduce((sum, step) => sum + sizeOf(step), 0);
    // Of the sizes that one resize passed through, only the last has dropped cells.
    const lasting = edits?.filter(({ kind }, index) => kind !== 'resize' || index === edits.length - 1);
    for (const edit of lasting ?? [null]) {
      const wanted = stepFor(edit, ++this.lastStep);
      cellCount += sizeOf(wanted);
      const step: JournalStep = cellCount > MOST_CELLS ? { kind: 'gap', number: wanted.number } : wanted;
      // A gap or an annotate step makes one of the same kind just before it redundant.
      if ((step.kind === 'gap' || step.kind === 'annotate') && this.steps.at(-1)?.kind === step.kind) this.steps.pop();
      this.steps.push(step);
    }
  }

  noteCopy(copy: JournalCopy & { bytes: Bytes }, isStored: boolean): void {
    const isInline = copy.bytes.length <= MOST_INLINE_BYTES;
    this.latest = copy;
    this.copies = [{ ...copy, bytes: isInline ? toBase64(copy.bytes) : null }, ...this.copies.slice(-1)];
    if (isInline || isStored) this.noteSafe(copy.id);
  }

  /**
   * Notes that the copy with this id can be recovered. If it is the newest, older copies and the steps that it includes
   * are dropped.
   */
  noteSafe(id: string | null): void {
    const [newest] = this.copies;
    if (newest?.id !== id) return;
    this.copies = [newest];
    this.steps = this.steps.filter(({ number }) => number > newest.through);
  }

  /** Writes the journal to storage. `canBeMadeAgain` leaves out a board that the page would begin with anyway. */
  write(viewpoint: Viewpoint | null, canBeMadeAgain: boolean): void {
    const { opening, steps, record, place } = this;
    if (place !== null) this.places.set(place, record);
    const places = [...this.places].slice(-MOST_PLACES);
    const copies = canBeMadeAgain ? [] : this.copies;
    const entry: Omit<v.InferInput<typeof Entry>, 'steps'> & { steps: JournalStep[] } = {
      version: 3,
      opening,
      viewpoint,
      copies,
      steps,
      record,
      place,
      places,
    };
    // If the entry does not fit, it is written without the boards' bytes, so that an older entry is not left in its
    // place.
    if (!this.store.set(KEY, JSON.stringify(entry)))
      this.store.set(KEY, JSON.stringify({ ...entry, copies: copies.map((copy) => ({ ...copy, bytes: null })) }));
  }
}
