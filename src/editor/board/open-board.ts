import type { Viewpoint } from '../../formats/stored/board-header.ts';
import { Client, Interrupted } from '../../rpc/client.ts';
import type { Answer, Arguments, Connect } from '../../rpc/port.ts';
import type * as P from '../../simulation/protocol.ts';
import { Emitter } from '../state/emitter.ts';

const SILENT_SECONDS_UNTIL_DEAD = 12;
/** The edits that replace the whole board, so that any earlier picture of it is useless. */
export const REPLACING_EDITS: readonly P.Edit['kind'][] = ['clear', 'randomize', 'board'];
export const DRAWING_EDITS: readonly P.Edit['kind'][] = ['paint', 'stamp', 'selection', 'annotate'];

type Calls = P.SimulationCalls;
type QueryName =
  | 'kernel'
  | 'bounds'
  | 'runBounds'
  | 'series'
  | 'read'
  | 'readRun'
  | 'overview'
  | 'latestStep'
  | 'rewindPoint';

export interface BoardSource extends P.OpenOptions {
  /** The id of the stored board that is being opened, or that this is a later version of. */
  readonly record?: string | null;
  /** Whether this reopens the document that was open until just now, as after a restart of the worker. */
  readonly resumes?: boolean;
  /** Whether `record` is a board that a person has named, and this is that board or a later generation of it. */
  readonly isNamed?: boolean;
}

interface BoardEvents {
  /** The board's rule, edges, layout or metadata may have changed. */
  described: [info: P.BoardInfo];
  /** A change other than a resize is about to be sent. Null stands for an opening, a naming, an undo or a redo. */
  changing: [change: P.Edit | P.TimelineMove | null];
  /** The board is about to be replaced or rewound. A snapshot that is asked for now still sees it as it is. */
  leaving: [];
  /** The cells may be different now. */
  changed: [];
  /** A change is complete. Null stands for one that is no edit, such as an undo or a move through time. */
  committed: [edits: readonly P.Edit[] | null];
  /** Play has asked for more generations. */
  ticked: [];
  /** The board has been replaced as a whole, and `epoch` has grown. */
  replaced: [];
  opened: [bytes: P.Bytes, source: BoardSource, document: number];
  /** The simulation has sent an event of its own, such as that cells were dropped. */
  news: [event: Exclude<P.SimulationEvent, { type: 'described' }>];
  failed: [error: unknown];
}

/** A series of edits. `commit` makes them one undo step, and `cancel` takes them back without a trace. */
export interface BoardGesture {
  edit(edit: P.Edit, viewState?: P.UndoViewState): Promise<bigint>;
  readonly id: P.GestureId;
  commit(): void;
  cancel(): void;
}

/** The only part that talks to the simulation's worker. Other parts call its methods, and listen to its events. */
export class OpenBoard {
  private readonly events = new Emitter<BoardEvents>();
  readonly on = this.events.on;
  /** Whether the board is still the welcome pattern, with no work on it to lose. */
  untouched = false;
  /** Counts changes, so that slow work can tell that its answer is out of date. */
  changes = 0;
  /** Counts replacements. A frame from an earlier epoch is dropped. */
  epoch = 0;
  private client: Client<Calls, P.SimulationEvent> | null = null;
  private recovery: Promise<void> | null = null;
  /** The last description that the simulation sent. */
  private confirmed: P.BoardInfo;
  /** The number of unanswered calls whose outcome `info` already shows. */
  private pendingPredictions = 0;
  private lastGestureId = 0;

  constructor(
    private readonly connect: Connect,
    /**
     * Describes the board. After a change whose outcome is known it is updated early, so that controls respond at once.
     */
    public info: P.BoardInfo,
  ) {
    this.confirmed = info;
  }

  /** Connects to the simulation. If its worker dies, another is started, and `recover` must open a board in it. */
  start(recover: () => Promise<void>): void {
    this.client = new Client(this.connect, {
      patienceSeconds: SILENT_SECONDS_UNTIL_DEAD,
      hear: (event) => (event.type === 'described' ? this.confirm(event.info) : this.events.emit('news', event)),
      died: () => {
        this.start(recover);
        this.recovery = recover().catch((error: unknown) => this.events.emit('failed', error));
      },
    });
  }

  close(): void {
    this.client?.close();
    this.client = null;
  }

  /** Makes a call that changes nothing. If the worker dies meanwhile, the call is made again to the next one. */
  async ask<M extends QueryName>(method: M, ...args: Arguments<Calls[M]>): Promise<Answer<Calls[M]>> {
    const { recovery } = this;
    try {
      return await this.call(method, ...args);
    } catch (error) {
      if (!(error instanceof Interrupted) || this.recovery === recovery) throw error;
      await this.recovery;
      return this.call(method, ...args);
    }
  }

  snapshot(viewpoint: Viewpoint | null): Promise<P.Snapshot> {
    return this.call('snapshot', viewpoint);
  }

  /** Asks for the next frame. Resolves with null if the board was replaced meanwhile. */
  async frame(request: P.FrameRequest): Promise<P.Frame | null> {
    const { epoch } = this;
    if (request.ticks > 0) {
      this.untouched = false;
      this.changes++;
      this.events.emit('ticked');
    }
    const frame = await this.call('frame', request);
    return epoch === this.epoch ? frame : null;
  }

  /** Replaces the board with a saved one. If the bytes cannot be read, this rejects and nothing changes. */
  async open(bytes: unknown, source: BoardSource, prediction?: Partial<P.BoardInfo>): Promise<P.Opened> {
    this.events.emit('changing', null);
    this.events.emit('leaving');
    const answer = this.withPrediction(prediction, this.call('open', bytes, source));
    const restoreUntouched = this.noteChange(source.origin === 'welcome');
    answer.catch(restoreUntouched);
    const opened = await answer;
    this.noteReplacement();
    this.events.emit('opened', bytes as P.Bytes, source, opened.document);
    return opened;
  }

  /** Makes an edit as one undo step. Resolves with the number of live cells that it left off the board. */
  edit(edit: P.Edit, viewState?: P.UndoViewState): Promise<bigint> {
    const answer = this.send(edit, { viewState });
    this.events.emit('committed', [edit]);
    return answer;
  }

  beginGesture(): BoardGesture {
    const id = ++this.lastGestureId;
    const edits: P.Edit[] = [];
    const { untouched } = this;
    const end = (keep: boolean) => {
      this.call('endGesture', id, keep).catch((error: unknown) => this.events.emit('failed', error));
      // Cancelling restores an untouched board, unless something outside the gesture has changed it meanwhile.
      this.noteChange(!keep && untouched && edits.length === this.changes - changesBefore);
      if (!keep) this.noteReplacement();
      this.events.emit('committed', keep ? edits : []);
    };
    const changesBefore = this.changes;
    return {
      id,
      edit: (edit, viewState) => {
        edits.push(edit);
        return this.send(edit, { gesture: id, viewState });
      },
      commit: () => end(true),
      cancel: () => end(false),
    };
  }

  /** Grows a Fit board that has just been opened, without an undo step. */
  enlarge(grid: P.FitGrid): Promise<void> {
    return this.call('enlarge', grid);
  }

  rename(name: string): Promise<void> {
    this.events.emit('changing', null);
    const answer = this.call('rename', name);
    this.noteChange();
    this.events.emit('committed', []);
    return answer;
  }

  /**
   * Undoes or redoes a step, and resolves with the view to restore, or null if there was no step. With `through`, an
   * undo takes back that step and every later one.
   */
  async travel(
    direction: 'undo' | 'redo',
    now: Required<P.UndoViewState>,
    through?: number,
  ): Promise<P.UndoViewState | null> {
    this.events.emit('changing', null);
    this.events.emit('leaving');
    const answer = direction === 'undo' ? this.call('undo', now, through) : this.call('redo', now);
    const restoreUntouched = this.noteChange();
    this.noteReplacement();
    this.events.emit('committed', null);
    const viewState = await answer;
    if (!viewState) restoreUntouched();
    return viewState;
  }

  /** Starts a move through time. Resolves with false if the board is there already. */
  async seek(move: P.TimelineMove): Promise<boolean> {
    this.events.emit('changing', move);
    const answer = this.call('seek', move);
    const restoreUntouched = this.noteChange();
    const hasMoved = await answer;
    if (!hasMoved) restoreUntouched();
    return hasMoved;
  }

  /** Resolves when every move through time has ended. */
  async arrive(): Promise<void> {
    await this.call('arrive');
    this.events.emit('committed', null);
  }

  /** Ends a run or a jump at the generation that it has reached. */
  stop(): void {
    this.call('stop').catch((error: unknown) => this.events.emit('failed', error));
    this.noteChange(this.untouched);
    this.events.emit('committed', []);
  }

  private call<M extends keyof Calls>(method: M, ...args: Arguments<Calls[M]>): Promise<Answer<Calls[M]>> {
    return this.client?.call(method, ...args) ?? Promise.reject(new Interrupted());
  }

  private send(edit: P.Edit, options: P.EditOptions): Promise<bigint> {
    if (edit.kind !== 'resize') this.events.emit('changing', edit);
    if (!DRAWING_EDITS.includes(edit.kind)) this.events.emit('leaving');
    const answer = this.withPrediction(predictOutcome(edit, this.info), this.call('edit', edit, options));
    this.noteChange();
    if (REPLACING_EDITS.includes(edit.kind)) this.noteReplacement();
    return answer;
  }

  /** Records a change. Returns a function that restores `untouched`, for when it turns out that nothing changed. */
  private noteChange(untouched = false): () => void {
    const before = this.untouched;
    const changes = ++this.changes;
    this.untouched = untouched;
    this.events.emit('changed');
    return () => {
      if (this.changes === changes) this.untouched = before;
    };
  }

  private noteReplacement(): void {
    this.epoch++;
    this.events.emit('replaced');
  }

  /** Shows the predicted outcome of a call in `info` until the call has been answered. */
  private withPrediction<T>(prediction: Partial<P.BoardInfo> | undefined, answer: Promise<T>): Promise<T> {
    if (!prediction) return answer;
    const settle = () => {
      this.pendingPredictions--;
      this.confirm(this.confirmed);
    };
    this.pendingPredictions++;
    answer.then(settle, settle);
    this.describe({ ...this.info, ...prediction });
    return answer;
  }

  private confirm(info: P.BoardInfo): void {
    this.confirmed = info;
    if (this.pendingPredictions === 0) this.describe(info);
  }

  private describe(info: P.BoardInfo): void {
    this.info = info;
    this.events.emit('described', info);
  }
}

/** Predicts what an edit changes in the board's description. Undefined if it changes nothing or cannot be predicted. */
function predictOutcome(edit: P.Edit, { board, layout, rule }: P.BoardInfo): Partial<P.BoardInfo> | undefined {
  if (edit.kind === 'annotate') return edit.said;
  if ('another' in edit && edit.another)
    return { board: edit.another.board, layout: edit.another.layout, rule: edit.rule ?? rule };
  if (board.kind === 'plane') return undefined;
  if (edit.kind === 'wrap') return { board: { ...board, wrap: edit.wrap, twist: edit.twist } };
  if (!('cut' in edit) || !edit.cut) return undefined;
  return { board: { ...board, ...edit.cut.size }, layout: { ...layout, cellPx: edit.cut.cellPx } };
}
