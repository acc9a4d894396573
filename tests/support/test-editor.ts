// The whole editor with no screen: the real worker program on this thread, a clock that the test moves, and storage
// in memory. Every action resolves once the editor has come to rest.
import { afterEach, beforeEach, vi } from 'vitest';
import { changeMark, chosenMark } from '../../src/features/annotations/model/edit-marks.ts';
import { createEditor } from '../../src/editor/editor.ts';
import { annotationEditing } from '../../src/features/annotations/manifest.ts';
import { files } from '../../src/features/files/manifest.ts';
import { FIGURE_FEATURES } from '../../src/features/figure.ts';
import { find } from '../../src/features/find/manifest.ts';
import { objects } from '../../src/features/objects/manifest.ts';
import { rules } from '../../src/features/rules/manifest.ts';
import { STUDIO_FEATURES } from '../../src/features/studio.ts';
import { linksTo } from '../../src/features/share/model/sharing.ts';
import { stampOf } from '../../src/editor/patterns/catalogue.ts';
import { LIBRARY } from '../../src/features/library/model/entries.ts';
import { watch } from '../../src/features/library/model/watch.ts';
import { seededRandom } from '../../src/life/bits.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { FEATURE_TASKS } from '../../src/worker/feature-tasks.ts';
import { startProgram } from '../../src/worker/program.ts';
import { decodeBoard, KERNELS, listOf, resourcesFor } from './life.ts';
import { key, sorted } from './naive.ts';
import { Profile, storeOver } from './profile.ts';

const FRAME_MS = 1000 / 60;
const nextTask = () => new Promise((resolve) => setImmediate(resolve));

/** Like `nextTask`, but a wait that would never end fails where it is. */
function patience(until = process.uptime() + 30) {
  return () => (process.uptime() < until ? nextTask() : Promise.reject(new Error('The editor never came to rest.')));
}
/** How many features' code is on its way. The editor is not at rest until it has come. */
let fetchesUnderWay = 0;

for (const feature of new Set([...STUDIO_FEATURES, ...FIGURE_FEATURES])) watchFetchesOf(feature);

/** A test's own feature needs this too, unless the test decides when its code comes. */
export function watchFetchesOf(feature) {
  const { load } = feature;
  if (!load) return;
  feature.load = () => {
    fetchesUnderWay++;
    // The count falls a task later, when the feature has started.
    return load().finally(() => setImmediate(() => fetchesUnderWay--));
  };
}

/** A search takes turns by the clock, which stands still here. So its tasks get one that moves whenever it is read. */
async function solveTasksWithClock() {
  const withClock = (task) => (input, context) =>
    task(input, { ...context, resources: { ...context.resources, now: resourcesFor().now } });
  return Object.fromEntries(Object.entries(await FEATURE_TASKS.solve()).map(([name, task]) => [name, withClock(task)]));
}

const tabs = new Set<TestEditor>();

export const row = (from, to, y) => Array.from({ length: to - from + 1 }, (_, i) => key(from + i, y));
export const cellsAre = (...lists) => sorted(lists.flat());

export function closeAllTabs() {
  for (const tab of tabs) tab.close();
  vi.clearAllTimers();
}

/** Each file of journeys calls this once. Files share this module, so importing it would serve only the first. */
export function setUpEditors() {
  beforeEach(() => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'] });
  });
  afterEach(() => {
    closeAllTabs();
    vi.useRealTimers();
  });
}

/** The browser's history for one tab. */
class History {
  entries = [{ fragment: '', place: 'first' }];
  at = 0;
  address = {
    fragment: () => this.entries[this.at].fragment,
    clearFragment: () => void (this.entries[this.at].fragment = ''),
    go: (fragment) => this.go(fragment, this.address.place()),
    linkTo: (fragment) => fragment,
    place: () => this.entries[this.at].place,
    takeParameter: () => false,
    onChange() {},
  };

  go(fragment, place = `${this.at + 1} ${fragment}`) {
    this.entries.splice(++this.at, Infinity, { fragment, place });
  }
}

export class TestEditor {
  editor;
  /** Learn's instance, while that has the screen. */
  lessonPlayer = null;
  session = storeOver();
  history = new History();
  /** Every toast and notice so far. */
  told: string[] = [];
  downloads = [];
  clipboard = '';
  /** The workers that are running, by role. */
  workers = new Set();
  private page = { isAlive: false, tasks: [], wantsFrame: false };

  /** `columns` and `rows` are what the room holds at 12 px a cell. `moreTasks` adds sets to the worker's, as `{ id: async () => tasks }`. */
  static async open({
    profile = new Profile(),
    columns = 60,
    rows = 40,
    link = '',
    session = {},
    ...initialOptions
  } = {}) {
    const tab = new TestEditor(profile, { width: columns * 12, height: rows * 12 }, initialOptions);
    for (const [name, value] of Object.entries(session)) tab.session.set(name, value);
    tab.history.entries[0].fragment = link;
    await tab.load();
    return tab;
  }

  /** An editor on an empty board. */
  static async blank(options?) {
    const tab = await TestEditor.open(options);
    await tab.key('c');
    return tab;
  }

  constructor(
    public profile,
    public stageSize,
    private initialOptions,
  ) {}

  get ui() {
    return this.editor.ui.getState();
  }

  get generation() {
    return Number(this.editor.live.getState().generation);
  }

  get population() {
    return Number(this.editor.live.getState().population);
  }

  get size() {
    const { board } = this.ui.info;
    return board.kind === 'plane' ? 'plane' : `${board.width} × ${board.height}`;
  }

  get toast() {
    return this.ui.toast?.text;
  }

  get marks() {
    return this.ui.info.annotations?.marks ?? [];
  }

  /** The cell in the middle of the view, and the pixels a cell. */
  get view() {
    const { middle, camera } = this.editor.viewport;
    return [middle.x - 0.5, middle.y - 0.5, camera.scale].map((value) => Math.round(value * 100) / 100 + 0);
  }

  /** What Identify has found. */
  get census() {
    return this.editor.features.contributionsOf(objects)?.identify.census.getState() ?? null;
  }

  get warning() {
    return this.ui.warning?.text;
  }

  get loss() {
    return this.ui.loss?.text;
  }

  get notice() {
    return this.ui.notice?.text;
  }

  /** The live cells of the whole board, as "x,y". */
  async cells() {
    return listOf(decodeBoard(await this.do(() => this.editor.board.ask('read'))).scene.cells);
  }

  secondTab(options = {}) {
    return TestEditor.open({
      profile: this.profile,
      columns: this.stageSize.width / 12,
      rows: this.stageSize.height / 12,
      ...options,
    });
  }

  /** The page goes at once, with whatever it had in hand. */
  close() {
    if (this.page.isAlive) this.editor.leave();
    this.page.isAlive = false;
    this.profile.holds.delete(this);
    this.workers.clear();
    tabs.delete(this);
  }

  async reload() {
    this.close();
    await this.load();
  }

  /** A `silent` death is one that the browser does not report. */
  async killWorker({ silent = false, role = 'simulation' } = {}) {
    for (const worker of [...this.workers].filter((each) => each.role === role)) {
      this.workers.delete(worker);
      if (!silent) worker.died();
    }
    await this.settle();
  }

  /** Runs something that returns a promise, and the editor until that has settled. The clock stands still. */
  async do(work) {
    const result = Promise.resolve(work(this.editor));
    const pass = patience();
    let isDone = false;
    void result.catch(() => {}).then(() => (isDone = true));
    do await this.settle();
    while (!isDone && (await pass(), true));
    return result;
  }

  /** A task that streams counts as at rest between two updates, and each call lets it go on to its next. */
  async settle() {
    const [{ page }, pass] = [this, patience()];
    const isWaiting = () =>
      fetchesUnderWay > 0 || [...this.workers].some(({ unanswered, resume }) => unanswered > 0 && !resume);
    for (const worker of this.workers) {
      worker.resume?.();
      worker.resume = null;
    }
    do {
      while (page.tasks.length > 0) page.tasks.shift()();
      await pass();
      if (page.wantsFrame && page.tasks.length === 0) this.frame();
    } while (page.isAlive && (page.tasks.length > 0 || page.wantsFrame || isWaiting()));
  }

  /** Lets time pass, with a frame every `everyMs`. */
  async wait(ms, everyMs = 250) {
    for (let left = ms; left > 0; left -= everyMs) {
      vi.advanceTimersByTime(Math.min(left, everyMs));
      for (const tab of tabs) tab.page.wantsFrame = true;
      for (const tab of tabs) await tab.settle();
    }
  }

  /** While playing at the default speed, so many ticks. */
  tick(count = 1) {
    return this.wait(count * 5 * FRAME_MS, (count % 3 === 0 ? 15 : 5) * FRAME_MS);
  }

  /** Plays, and pauses so many generations later. */
  async play(generations) {
    await this.key(' ');
    await this.tick(generations - 1);
    await this.key(' ');
  }

  /** Keys are written as in the table of commands, such as "Mod+z". Returns whether the last was taken. */
  async key(...names) {
    let found = null;
    for (const name of names) {
      const press = { key: name.replace(/^(?:Mod\+)?(?:Shift\+)?(?=.)/, ''), code: '', alt: false };
      const modifiers = { mod: name.startsWith('Mod+'), shift: name.includes('Shift+') };
      found = this.editor.commands.forKey({ ...press, ...modifiers }, 'full');
      await (found ? this.click(found.command.name, found.shortcut) : this.settle());
    }
    return found !== null;
  }

  /** Gives a command by its name, as its button does. */
  click(command, shortcut?) {
    return this.do(({ commands }) => commands.run(command, shortcut));
  }

  /** Like `do`, for work on what a feature's `start` returns. The feature is loaded first. */
  with(feature, work) {
    return this.do(async ({ features }) => work(await features.load(feature)));
  }

  /** Resolves once the backup is among the `downloads`. */
  backUp() {
    return this.with(files, ({ handlers }) => handlers.backUp());
  }

  withFiles(work) {
    return this.with(files, (started) => work(started.files));
  }

  /** `work` is given the editor together with its rule files. */
  withRules(work) {
    return this.with(rules, ({ ruleEditor }) => work(ruleEditor));
  }

  /** `work` is given the editor together with the state of the Annotate tool. */
  withAnnotator(work) {
    return this.with(annotationEditing, ({ annotator }) => work(annotator));
  }

  /** Gives Find's function from a search to its results. */
  finder() {
    return this.with(find, ({ search }) => search);
  }

  /** Presses the button of the toast, or of another kind of message. */
  takeOffer(kind = 'toast') {
    return this.do(() => this.ui[kind].action.run());
  }

  /** Where the middle of a cell is on the canvas. */
  positionOf([x, y]) {
    const { camera } = (this.lessonPlayer ?? this.editor).viewport;
    const [across, down] = camera.hexagonal ? [x - y / 2 + 0.25, (y + 0.5) * Math.sqrt(0.75)] : [x + 0.5, y + 0.5];
    return { x: (across - camera.x) * camera.scale, y: (down - camera.y) * camera.scale };
  }

  /** `type` is down, move, up or lose. */
  pointer(type, cell, { id = 1, kind = 'mouse', shift = false, button = 'main' } = {}) {
    const position = this.positionOf(cell);
    const sample = { id, kind, shift, position, timeMs: performance.now() };
    this.page.wantsFrame = true;
    const { pointers } = this.lessonPlayer ?? this.editor;
    return this.do(() => (type === 'down' ? pointers.down(sample, button) : pointers[type](sample)));
  }

  /** Through cells given as [x, y]. */
  async drag(path, options = {}) {
    for (const [i, cell] of path.entries()) await this.pointer(i === 0 ? 'down' : 'move', cell, options);
    await this.pointer('up', path.at(-1), options);
  }

  drawRow(from, to, y) {
    return this.drag([
      [from, y],
      [to, y],
    ]);
  }

  async select(left, top, right, bottom) {
    await this.key('v');
    await this.drag([
      [left, top],
      [right, bottom],
    ]);
  }

  resize(columns, rows, by = 'window') {
    this.stageSize = { width: columns * 12, height: rows * 12 };
    return this.do((editor) => editor.setStageSize(this.stageSize, by));
  }

  setCellSize(px) {
    return this.do(({ sizing }) => sizing.setCellSize(px));
  }

  chooseBoard(kind) {
    return this.do(({ changes, sizing }) => changes.moveTo(kind, sizing.boardFor(kind)));
  }

  openText(text) {
    return this.withFiles((started) => started.openInput(text));
  }

  /** As the Library's Watch button does. */
  watch(name, facts = {}) {
    const entry = LIBRARY.find((each) => each.name === name);
    return this.do((editor) => watch(editor, stampOf(entry), LIFE, { ...entry, ...facts }));
  }

  async link() {
    return (await this.do((editor) => linksTo(editor, this.history.address)))?.studio ?? null;
  }

  /** Follows a link within the page, or with a number goes back or forward. */
  navigate(to) {
    if (typeof to === 'number') this.history.at += to;
    else this.history.go(to);
    return this.do(({ links }) => links.follow());
  }

  type(text) {
    return this.withAnnotator((editor) => changeMark(editor, { ...chosenMark(editor), text }, 'typing'));
  }

  private frame() {
    this.page.wantsFrame = false;
    const shown = this.lessonPlayer ?? this.editor;
    shown.tick(performance.now());
    shown.focus.publish();
  }

  private async load() {
    this.lessonPlayer = null;
    const page = (this.page = { isAlive: true, tasks: [], wantsFrame: false });
    const {
      isGuest,
      lessMotion = false,
      features = STUDIO_FEATURES,
      moreTasks,
      ...initialOptions
    } = this.initialOptions;
    const featureTasks = { ...FEATURE_TASKS, solve: solveTasksWithClock, ...moreTasks };
    const connectTo =
      (role) =>
      ({ receive, died }) => {
        const worker = { role, died, unanswered: 0, resume: null };
        const defer = (task) => page.tasks.push(() => this.workers.has(worker) && task());
        const post = (reply, transfer = []) => {
          const copy = structuredClone(reply, { transfer });
          defer(() => ((worker.unanswered -= Number('id' in reply)), receive(copy)));
        };
        const handle = startProgram({ role, budgetBytes: 2 ** 28 }, { kernels: KERNELS[1], featureTasks, defer, post });
        if (page.isAlive) this.workers.add(worker);
        post({ type: 'pong' });
        return {
          send(request, transfer) {
            const copy = structuredClone(request, { transfer });
            worker.unanswered += Number('id' in request);
            const deliver = () => defer(() => handle(copy));
            if (request.method === 'resume') worker.resume = deliver;
            else deliver();
          },
          close: () => this.workers.delete(worker),
        };
      };
    const services = {
      connect: { simulation: connectTo('simulation'), tasks: connectTo('tasks') },
      local: this.profile.local,
      session: { get: this.session.get, set: (name, value) => page.isAlive && this.session.set(name, value) },
      boardStore: this.profile.boardStoreFor(this, () => page.isAlive),
      records: (name) => this.profile.recordsOf(name),
      address: isGuest ? undefined : { ...this.history.address, board: initialOptions.board },
      copyText: async (text) => void (this.clipboard = await text),
      readClipboard: async () => this.clipboard,
      download: (name, data) => this.downloads.push(new File([data], name)),
      wantsLessMotion: () => lessMotion,
      random: seededRandom(7),
      date: Date.now,
    };
    const editor = (this.editor = createEditor(services, features, initialOptions));
    editor.screenHooks.wake = editor.screenHooks.keepTicking = () => void (page.wantsFrame = true);
    editor.ui.subscribe((now, before) => {
      for (const kind of ['toast', 'notice', 'warning', 'loss'])
        if (page.isAlive && now[kind] && now[kind].text !== before[kind]?.text) this.told.push(now[kind].text);
    });
    tabs.add(this);
    editor.setStageSize(this.stageSize, 'window');
    editor.start();
    while (this.profile.trouble === 'hung' && !editor.isOpen()) await this.wait(1000, 1000);
    await this.do(() => editor.whenOpen(() => {}));
  }
}
