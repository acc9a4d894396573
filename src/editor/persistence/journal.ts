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
const MOST_CELLS = 50_000;
const MOST_BYTES_CARRIED = 512 * 1024;
const MOST_PLACES = 50;

const coordinate = v.pipe(v.number(), v.safeInteger());
const state = v.pipe(coordinate, v.minValue(1), v.maxValue(MAX_STATES - 1));
const Cell = v.object({ x: coordinate, y: coordinate, state: v.optional(state) });
const STROKE = { number: v.number(), alive: v.boolean(), cells: v.array(Cell) };
/** A `gap` is a change that cannot be done again from here, so the steps after it belong to a board that is gone. */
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
/** The board as it was after step `through`. It is here if it is small, and on the shelf under `id` once stored. */
const BoardCopy = v.object({
  id: v.nullable(v.string()),
  bytes: v.nullable(Base64),
  through: v.number(),
  source: CopySource,
});
const SHARED = { opening: v.string(), viewpoint: v.nullable(ViewpointSchema) };
/** Version 2 lacks only the `resize` step and `isNamed`. */
const Entry = v.object({
  version: v.picklist([2, 3]),
  ...SHARED,
  copies: v.array(BoardCopy),
  steps: v.array(JournalStep),
  record: v.nullable(v.string()),
  place: v.nullable(v.string()),
  places: v.array(v.tuple([v.string(), v.nullable(v.string())])),
});
const EntryOfVersion1 = v.pipe(
  v.object({ version: v.literal(1), ...SHARED, boardId: v.nullable(v.string()), strokes: v.array(v.object(STROKE)) }),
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
export type BoardCopy = v.InferOutput<typeof BoardCopy>;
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
 * This tab's board: a recent copy, and the steps taken since. It is written synchronously and to storage of the tab's
 * own, so a reload finds it whatever has become of the shelf.
 */
export class Journal {
  steps: JournalStep[] = [];
  lastStep = 0;
  /** The newest copy, whose bytes are always at hand. */
  latest: (BoardCopy & { bytes: Bytes }) | null = null;
  /** The stored board that the next save replaces. */
  record: string | null = null;
  /** The entry of the browser's history that the page is on, and the board that each entry showed last. */
  place: string | null = null;
  places = new Map<string, string | null>();
  /** As they are written: the newest copy, and until that is safe, the last one that was. */
  private copies: v.InferInput<typeof BoardCopy>[] = [];

  /** `opening` is how the page was opened. Another address asks for another board. */
  constructor(
    private readonly store: TextStore,
    private readonly opening: string,
  ) {}

  /** Takes up the tab's places, and returns its board if that is the one asked for. */
  read(): JournalEntry | null {
    const stored = [KEY, ...OLDER_KEYS].map((key) => readJson(this.store, key)).find((entry) => entry !== null);
    const { success, output: entry } = v.safeParse(v.union([Entry, EntryOfVersion1]), stored);
    if (success) this.places = new Map(entry.places);
    if (!success || entry.opening !== this.opening) return null;
    this.place = entry.place;
    return entry;
  }

  add(edits: readonly Edit[] | null): void {
    const sizeOf = (step: JournalStep) => (step.kind === 'paint' ? step.cells.length : 0);
    let held = this.steps.reduce((sum, step) => sum + sizeOf(step), 0);
    // Of the sizes that one resize passed through, only the last has dropped cells.
    const lasting = edits?.filter(({ kind }, index) => kind !== 'resize' || index === edits.length - 1);
    for (const edit of lasting ?? [null]) {
      const wanted = stepFor(edit, ++this.lastStep);
      const step: JournalStep = (held += sizeOf(wanted)) > MOST_CELLS ? { kind: 'gap', number: wanted.number } : wanted;
      // One of these says all that the one before it did.
      if ((step.kind === 'gap' || step.kind === 'annotate') && this.steps.at(-1)?.kind === step.kind) this.steps.pop();
      this.steps.push(step);
    }
  }

  noteCopy(copy: BoardCopy & { bytes: Bytes }, isStored: boolean): void {
    const isCarried = copy.bytes.length <= MOST_BYTES_CARRIED;
    this.latest = copy;
    this.copies = [{ ...copy, bytes: isCarried ? toBase64(copy.bytes) : null }, ...this.copies.slice(-1)];
    if (isCarried || isStored) this.noteSafe(copy.id);
  }

  /** A copy can be had again, so what came before it is no longer needed. */
  noteSafe(id: string | null): void {
    const [newest] = this.copies;
    if (newest?.id !== id) return;
    this.copies = [newest];
    this.steps = this.steps.filter(({ number }) => number > newest.through);
  }

  /** `canBeMadeAgain` leaves out a board that the page would begin with anyway. */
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
    // If it does not fit, an older entry must not be left to stand for it.
    if (!this.store.set(KEY, JSON.stringify(entry)))
      this.store.set(KEY, JSON.stringify({ ...entry, copies: copies.map((copy) => ({ ...copy, bytes: null })) }));
  }
}
