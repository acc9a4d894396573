import * as v from 'valibot';
import { ViewpointSchema, type Viewpoint } from '../../formats/stored/saved-board.ts';
import type { Point } from '../../life/geometry/geometry.ts';
import { readJson, type TextStore } from '../services.ts';

const KEY = 'tab.v1';
const MOST_CELLS = 50_000;

const coordinate = v.pipe(v.number(), v.safeInteger());
const Stroke = v.object({
  number: v.number(),
  alive: v.boolean(),
  cells: v.array(v.object({ x: coordinate, y: coordinate })),
});
const Entry = v.object({
  version: v.literal(1),
  /** The record that holds this tab's board. */
  boardId: v.nullable(v.string()),
  /** How the page was opened. Another address asks for another board. */
  opening: v.string(),
  /** Set while no page is writing to that record. A duplicated tab never sees it set, so it never takes the record over. */
  released: v.boolean(),
  viewpoint: v.nullable(ViewpointSchema),
  strokes: v.array(Stroke),
});

export type Stroke = v.InferOutput<typeof Stroke>;
export type JournalEntry = v.InferOutput<typeof Entry>;

/**
 * What this tab knows that IndexedDB may not have yet. It is written synchronously,
 * so a reload straight after a stroke finds the stroke here.
 */
export class Journal {
  boardId: string | null = null;
  strokes: Stroke[] = [];
  lastStroke = 0;

  constructor(
    private readonly store: TextStore,
    private readonly opening: string,
  ) {}

  read(): JournalEntry | null {
    const entry = readJson(this.store, KEY);
    return v.is(Entry, entry) && entry.opening === this.opening ? entry : null;
  }

  add(cells: readonly Point[], alive: boolean): void {
    const held = this.strokes.reduce((sum, stroke) => sum + stroke.cells.length, cells.length);
    if (held <= MOST_CELLS) this.strokes.push({ number: ++this.lastStroke, alive, cells: [...cells] });
  }

  forgetThrough(number: number): void {
    this.strokes = this.strokes.filter((stroke) => stroke.number > number);
  }

  write(viewpoint: Viewpoint | null, released: boolean): void {
    const { boardId, opening, strokes } = this;
    this.store.set(
      KEY,
      JSON.stringify({ version: 1, boardId, opening, released, viewpoint, strokes } satisfies JournalEntry),
    );
  }
}
