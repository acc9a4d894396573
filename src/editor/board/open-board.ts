import type { Viewpoint } from '../../formats/stored/board-header.ts';
import { Client, Interrupted } from '../../rpc/client.ts';
import type { Answer, Arguments, Connect } from '../../rpc/port.ts';
import type * as P from '../../simulation/protocol.ts';
import { Emitter } from '../state/emitter.ts';

const SILENT_SECONDS_UNTIL_DEAD = 12;
/** After these, a picture of the board before says nothing about the board after. */
export const REPLACING_EDITS: readonly P.Edit['kind'][] = ['clear', 'randomize', 'board'];
export const DRAWING_EDITS: readonly P.Edit['kind'][] = ['paint', 'stamp', 'selection', 'annotate'];

type Calls = P.SimulationCalls;
type QueryName = 'kernel' | 'bounds' | 'runBounds' | 'series' | 'read' | 'latestStep';

export interface BoardSource extends P.OpenOptions {
  /** The stored board that it is, or is a later version of. */
  readonly record?: string | null;
  /** Whether it is the document that was open until just now. */
  readonly resumes?: boolean;
  /** Whether `record` is a named board, and this is that board or a later generation of it. */
  readonly isNamed?: boolean;
}

interface BoardEvents {
  described: [info: P.BoardInfo];
  /** A change other than a resize is about to be sent. Null stands for an opening, a naming, an undo or a redo. */
  changing: [change: P.Edit | P.TimelineMove | null];
  /** The board is about to be put aside or rewound. A snapshot asked for now still sees it. */
  leaving: [];
  /** The cells may be different now. */
  changed: [];
  /** A change is complete. Null stands for one that is no edit, such as an undo or a move through time. */
  committed: [edits: readonly P.Edit[] | null];
  ticked: [];
  replaced: [];
  opened: [bytes: P.Bytes, source: BoardSource, document: number];
  /** What the simulation has to say unasked. */
  news: [event: Exclude<P.SimulationEvent, { type: 'described' }>];
  failed: [error: unknown];
}

/** Edits that make one undo step, or leave no trace. */
export interface BoardGesture {
  edit(edit: P.Edit, viewState?: P.UndoViewState): Promise<bigint>;
  readonly id: P.GestureId;
  commit(): void;
  cancel(): void;
}

/** The only part that talks to the simulation. Others call its few verbs, and listen for what they did. */
export class OpenBoard {
  private readonly events = new Emitter<BoardEvents>();
  readonly on = this.events.on;
  /** Whether the board is still the welcome, with nothing on it to lose. */
  untouched = false;
  /** Counts changes, so that slow work can tell that its answer is out of date. */
  changes = 0;
  /** Counts replacements. A frame from an earlier epoch is dropped. */
  epoch = 0;
  private client: Client<Calls, P.SimulationEvent> | null = null;
  private recovery: Promise<void> | null = null;
  private confirmed: P.BoardInfo;
  private guesses = 0;
  private gestures = 0;

  constructor(
    private readonly connect: Connect,
    /** It runs ahead of the simulation after a change whose outcome is known, so that controls answer at once. */
    public info: P.BoardInfo,
  ) {
    this.confirmed = info;
  }

  /** If the simulation dies, another is started, and `recover` is to put a board on it. */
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

  /** A question outlives a dead worker: it is put again to the next. */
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

  /** Null if the board was replaced meanwhile. */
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

  /** Replaces the board with a saved one. If that cannot be read, it rejects and nothing changes. */
  async open(bytes: unknown, source: BoardSource, guess?: Partial<P.BoardInfo>): Promise<P.Opened> {
    this.events.emit('changing', null);
    this.events.emit('leaving');
    const answer = this.guessing(guess, this.call('open', bytes, source));
    const forget = this.change(source.origin === 'welcome');
    answer.catch(forget);
    const opened = await answer;
    this.replace();
    this.events.emit('opened', bytes as P.Bytes, source, opened.document);
    return opened;
  }

  /** One undo step. Resolves with the number of live cells that it left off the board. */
  edit(edit: P.Edit, viewState?: P.UndoViewState): Promise<bigint> {
    const answer = this.send(edit, { viewState });
    this.events.emit('committed', [edit]);
    return answer;
  }

  beginGesture(): BoardGesture {
    const id = ++this.gestures;
    const edits: P.Edit[] = [];
    const { untouched } = this;
    const end = (keep: boolean) => {
      this.call('endGesture', id, keep).catch((error: unknown) => this.events.emit('failed', error));
      this.change(!keep && untouched && edits.length === this.changes - changesBefore);
      if (!keep) this.replace();
      this.events.emit('committed', keep ? edits : []);
    };
    const changesBefore = this.changes;
    return {
      id,
      edit: (edit, viewState) => (edits.push(edit), this.send(edit, { gesture: id, viewState })),
      commit: () => end(true),
      cancel: () => end(false),
    };
  }

  enlarge(cut: P.FitGrid): Promise<void> {
    return this.call('enlarge', cut);
  }

  rename(name: string): Promise<void> {
    this.events.emit('changing', null);
    const answer = this.call('rename', name);
    this.change();
    this.events.emit('committed', []);
    return answer;
  }

  /** Null if there was nothing to undo or redo. `through` takes back every step since that one, too. */
  async travel(
    direction: 'undo' | 'redo',
    now: Required<P.UndoViewState>,
    through?: number,
  ): Promise<P.UndoViewState | null> {
    this.events.emit('changing', null);
    this.events.emit('leaving');
    const answer = direction === 'undo' ? this.call('undo', now, through) : this.call('redo', now);
    const forget = this.change();
    this.replace();
    this.events.emit('committed', null);
    return (await answer) ?? (forget(), null);
  }

  /** Starts a move through time. False if the board is there already. */
  async seek(move: P.TimelineMove): Promise<boolean> {
    this.events.emit('changing', move);
    const answer = this.call('seek', move);
    const forget = this.change();
    return (await answer) || (forget(), false);
  }

  /** Resolves when every move has ended. */
  async arrive(): Promise<void> {
    await this.call('arrive');
    this.events.emit('committed', null);
  }

  /** Ends a run or a jump, where it has got to. */
  stop(): void {
    this.call('stop').catch((error: unknown) => this.events.emit('failed', error));
    this.change(this.untouched);
    this.events.emit('committed', []);
  }

  private call<M extends keyof Calls>(method: M, ...args: Arguments<Calls[M]>): Promise<Answer<Calls[M]>> {
    return this.client?.call(method, ...args) ?? Promise.reject(new Interrupted());
  }

  private send(edit: P.Edit, options: P.EditOptions): Promise<bigint> {
    if (edit.kind !== 'resize') this.events.emit('changing', edit);
    if (!DRAWING_EDITS.includes(edit.kind)) this.events.emit('leaving');
    const answer = this.guessing(outcomeOf(edit, this.info), this.call('edit', edit, options));
    this.change();
    if (REPLACING_EDITS.includes(edit.kind)) this.replace();
    return answer;
  }

  /** Returns a function for when it turns out that nothing changed after all. */
  private change(untouched = false): () => void {
    const before = this.untouched;
    const changes = ++this.changes;
    this.untouched = untouched;
    this.events.emit('changed');
    return () => {
      if (this.changes === changes) this.untouched = before;
    };
  }

  private replace(): void {
    this.epoch++;
    this.events.emit('replaced');
  }

  private guessing<T>(guess: Partial<P.BoardInfo> | undefined, answer: Promise<T>): Promise<T> {
    if (!guess) return answer;
    const settle = () => (this.guesses--, this.confirm(this.confirmed));
    this.guesses++;
    answer.then(settle, settle);
    this.describe({ ...this.info, ...guess });
    return answer;
  }

  private confirm(info: P.BoardInfo): void {
    this.confirmed = info;
    if (this.guesses === 0) this.describe(info);
  }

  private describe(info: P.BoardInfo): void {
    this.info = info;
    this.events.emit('described', info);
  }
}

function outcomeOf(edit: P.Edit, { board, layout, rule }: P.BoardInfo): Partial<P.BoardInfo> | undefined {
  if (edit.kind === 'annotate') return edit.said;
  if ('another' in edit && edit.another)
    return { board: edit.another.board, layout: edit.another.layout, rule: edit.rule ?? rule };
  if (board.kind === 'plane') return undefined;
  if (edit.kind === 'wrap') return { board: { ...board, wrap: edit.wrap, twist: edit.twist } };
  if (!('cut' in edit) || !edit.cut) return undefined;
  return { board: { ...board, ...edit.cut.size }, layout: { ...layout, cellPx: edit.cut.cellPx } };
}
