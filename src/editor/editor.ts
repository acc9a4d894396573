import { createStore } from 'zustand/vanilla';
import type { LayoutKind } from '../formats/stored/saved-board.ts';
import { messageOf } from '../life/errors.ts';
import { sameSize, type Point } from '../life/geometry/geometry.ts';
import { BLANK_SCENE } from '../life/scene.ts';
import { clipToBoard, nearestOnBoard } from '../life/topology/board.ts';
import type { Edit, GestureId, Notice, Outline, Status } from '../simulation/protocol.ts';
import { BoardPolicy } from './board-policy.ts';
import { welcomePattern } from './board/welcome.ts';
import { Client, Interrupted } from './client.ts';
import { countOf } from './numbers.ts';
import { Autosave } from './persistence/autosave.ts';
import { openFirstBoard, type Opening } from './persistence/opening.ts';
import type { Services } from './services.ts';
import { loadSettings, saveSettings, validSettings, type Settings } from './settings.ts';
import { hasCamera, INITIAL_LIVE, INITIAL_UI, type Action, type Task, type UiState } from './state.ts';
import { KeyboardCursor } from './tools/cursor.ts';
import { select } from './tools/selection.ts';
import { pause, undo } from './transport.ts';
import { Frames } from './view/frames.ts';
import { Viewport } from './view/viewport.ts';

/** What only the page can do for a command. */
export interface Surface {
  focusCanvas(): void;
  /** Scrolls the instance, and not its host, back to the canvas. */
  revealCanvas(): void;
  chooseFile(): void;
  askForGeneration(): void;
  capturePng(): Promise<Blob>;
  colours(): { background: number[]; foreground: number[] };
}

/** One instance of the app, without its UI. Making one does nothing; `start` and `stop` may alternate. */
export class Editor {
  readonly settings = createStore<Settings>(() => validSettings({}));
  readonly ui = createStore<UiState>(() => INITIAL_UI);
  readonly live = createStore(() => INITIAL_LIVE);
  readonly viewport = new Viewport(this);
  readonly boards = new BoardPolicy(this);
  readonly frames = new Frames(this);
  readonly keyboard = new KeyboardCursor(this);
  readonly tasks = new Set<Task>();
  autosave: Autosave;
  client: Client;
  readonly surface: Partial<Surface> = {};
  /** Set by the canvas loop: asks for an animation frame. */
  wake = () => {};
  /** Whether the first board is in place. */
  ready = false;
  /** Whether the board is still the welcome, with nothing on it to lose. */
  untouched = false;
  /** Where the pointer is on the canvas, the keyboard cursor, and a straight line not yet drawn. */
  pointer: Point | null = null;
  cursor: Point | null = null;
  preview: { cells: readonly Point[]; alive: boolean } | null = null;
  /** The pointer gesture in progress. */
  pressing: { cancel(): void } | null = null;
  /** What was last copied, for when the system clipboard cannot be read. */
  copied = '';
  /** Counts changes to the scene, so that slow work can tell that its answer is out of date. */
  changes = 0;
  /** From `start` to `stop`: resolves once the first board is in place. */
  private opened: Promise<void> | null = null;
  private gestures = 0;
  private toasts = 0;
  private subscriptions: (() => void)[] = [];

  constructor(
    readonly services: Services,
    readonly opening: Opening = {},
  ) {
    this.autosave = new Autosave(this, '');
    this.client = new Client(services.connect);
    if (opening.board)
      this.ui.setState({ outline: { ...INITIAL_UI.outline, layout: { kind: opening.board, cellPx: 12 } } });
  }

  get outline(): Outline {
    return this.ui.getState().outline;
  }

  /** Does nothing if it has started already. After a `stop`, it carries on from the last state known. */
  start(): void {
    if (this.opened) return;
    const { settings, services, opening } = this;
    const stored = loadSettings(services.local);
    settings.setState(opening.speed === undefined ? stored : validSettings({ ...stored, speed: opening.speed }));
    this.subscriptions = [
      settings.subscribe((now) => saveSettings(services.local, now)),
      settings.subscribe(() => this.wake()),
      this.ui.subscribe(() => this.wake()),
    ];
    this.autosave = new Autosave(this, opening.board ?? '', this.autosave.latest);
    this.connect();
    this.opened = openFirstBoard(this);
    this.attempt(this.opened);
  }

  stop(): void {
    this.autosave.stop();
    this.ready = false;
    this.opened = null;
    this.boards.endResize();
    for (const task of this.tasks) task.cancel();
    this.client.close();
    this.services.shelf?.close();
    for (const unsubscribe of this.subscriptions.splice(0)) unsubscribe();
  }

  /** Runs work once the first board is in place, and at once if it is. StrictMode's restart is waited out. */
  async whenOpen<T>(work: () => T | Promise<T>): Promise<T> {
    for (let awaited = null; !this.ready && awaited !== this.opened;) await (awaited = this.opened)?.catch(() => {});
    return work();
  }

  provide(abilities: Partial<Surface>): void {
    Object.assign(this.surface, abilities);
  }

  /** Changes the UI state only if a value differs, since every change wakes the canvas. */
  patch(change: Partial<UiState>): void {
    const state = this.ui.getState();
    if (Object.entries(change).some(([key, value]) => state[key as keyof UiState] !== value)) this.ui.setState(change);
  }

  /** Lets work run on unawaited. If it fails, the user is told why. */
  attempt(work: Promise<unknown> | void): void {
    work?.catch((error: unknown) => {
      if (!(error instanceof Interrupted)) this.notify(messageOf(error));
    });
  }

  say(text: string): void {
    // A live region ignores text that has not changed.
    this.live.setState(({ announcement }) => ({ announcement: announcement === text ? `${text}\xa0` : text }));
  }

  toast(text: string, action?: Action): void {
    this.patch({ toast: { text, action, id: ++this.toasts } });
    this.say(text);
  }

  notify(text: string, action?: Action): void {
    this.patch({ notice: { text, action } });
  }

  /** A notice with something to do about it stays. Any other has been overtaken. */
  dropStaleNotice(): void {
    if (!this.ui.getState().notice?.action) this.patch({ notice: null });
  }

  newGesture(): GestureId {
    return ++this.gestures;
  }

  /** Sends a change. Outside a gesture, it is one undo step and is saved at once. */
  edit(edit: Edit, gesture?: GestureId): Promise<Outline> {
    const answer = this.client.call('edit', edit, gesture);
    if (edit.kind === 'paint' || edit.kind === 'stamp' || edit.kind === 'selection') this.autosave.noteWork();
    this.changed(gesture === undefined);
    return answer;
  }

  endGesture(gesture: GestureId, keep: boolean): void {
    if (!keep) this.frames.supersede();
    this.attempt(this.client.call('endGesture', gesture, keep));
    this.changed();
  }

  /** Follows every request that changes the scene. */
  changed(save = true): void {
    this.outdate();
    this.dropStaleNotice();
    if (save && this.ready) this.autosave.save();
  }

  /** Forgets what was known about the scene. */
  outdate(): void {
    this.untouched = false;
    this.changes++;
    this.patch({ census: null });
    this.frames.want();
  }

  showOutline(outline: Outline): void {
    const before = this.outline.board;
    this.patch({ outline });
    const state = this.ui.getState();
    const { board } = outline;
    if (board.kind === 'bounded' && (before.kind === 'plane' || !sameSize(before, board))) {
      if (state.selection) select(this, state.selection);
      this.cursor &&= nearestOnBoard(this.cursor, board);
    }
    if (!hasCamera(state)) this.patch({ follow: false, tool: state.tool === 'pan' ? 'draw' : state.tool });
    this.viewport.refresh();
  }

  showStatus({ canUndo, canRedo, generation, population, first, last, settled, charting }: Status, rate: number): void {
    const { playing } = this.ui.getState();
    if (playing && generation !== this.live.getState().generation) this.autosave.saveSoon();
    this.live.setState({ generation, population, first, last, settled, charting, rate });
    // Play sets these itself, so that a tick never renders.
    if (!playing) this.patch({ canUndo, canRedo, hasTimeline: last > first });
    this.wake();
  }

  async welcome(kind: LayoutKind = this.outline.layout.kind, rule = this.outline.rule): Promise<void> {
    const { cellSize } = this.settings.getState();
    const layout = { kind: kind === 'custom' ? 'infinite' : kind, cellPx: cellSize } as const;
    const board = this.boards.boardFor(layout.kind);
    const cells = clipToBoard(welcomePattern(kind, board.kind === 'plane' ? this.boards.grid() : board), board);
    this.frames.supersede();
    this.untouched = true;
    this.boards.held = false;
    this.showOutline(await this.client.call('start', { ...BLANK_SCENE, cells, board, rule }, layout));
    const { width, height } = this.viewport.size;
    this.viewport.lookAt({ x: width / 2 / cellSize, y: height / 2 / cellSize, scale: cellSize });
  }

  private connect(): void {
    this.client = new Client(this.services.connect, {
      purpose: 'simulation',
      notice: (notice) => this.hear(notice),
      died: () => this.recover(),
    });
    this.attempt(this.client.call('kernel').then((kernel) => this.patch({ kernel })));
  }

  private hear(notice: Notice): void {
    if (notice.type === 'dropped') {
      this.autosave.afterLoss();
      this.toast(`${countOf(notice.cells, 'cell')} did not fit and ${notice.cells === 1n ? 'was' : 'were'} dropped`, {
        label: 'Undo',
        run: () => this.attempt(undo(this, notice.step)),
      });
    } else if (notice.type === 'regained') {
      this.toast('The dropped cells are back');
    } else if (notice.type === 'halted') {
      pause(this);
      this.notify(`Paused, with the pattern intact. ${notice.reason}`);
    }
  }

  private recover(): void {
    this.client.close();
    this.connect();
    this.patch({ playing: false, task: null });
    this.notify('The simulation stopped unexpectedly. It has been restarted from the last state known.');
    this.attempt(this.autosave.recover());
  }
}
