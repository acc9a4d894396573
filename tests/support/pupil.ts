// Learn with no screen, in a tab of the headless editor.
import { vi } from 'vitest';
import { lessonFeatures } from '../../src/features/learn/lesson-features.ts';
import { createCourse } from '../../src/features/learn/model/course.ts';
import { decodeBoard, listOf } from './life.ts';
import { TestEditor } from './test-editor.ts';

export class Pupil {
  course;
  private stopFollowing;

  static async at(link, options = {}) {
    return Pupil.enter(await TestEditor.open({ link, ...options }));
  }

  /** Does what the page does when the studio's `page` is set. */
  static async enter(tab) {
    const pupil = new Pupil(tab);
    const { lessonPlayer } = (pupil.course = createCourse(tab.editor, lessonFeatures));
    tab.lessonPlayer = lessonPlayer;
    Object.assign(lessonPlayer.screenHooks, {
      wake: tab.editor.screenHooks.wake,
      keepTicking: tab.editor.screenHooks.wake,
    });
    lessonPlayer.setStageSize(tab.stageSize, 'window');
    lessonPlayer.start();
    pupil.stopFollowing = pupil.course.followAddress();
    await pupil.ready();
    return pupil;
  }

  constructor(public tab) {}

  get lessonPlayer() {
    return this.course.lessonPlayer;
  }

  get page() {
    return this.course.state.getState().page;
  }

  get done() {
    return this.course.state.getState().done;
  }

  get prompt() {
    return this.page?.idea ?? this.lessonPlayer.display.getState().prompt;
  }

  get reply() {
    const { lead, text } = this.prompt.reply ?? {};
    return [lead, text].filter(Boolean).join(' ');
  }

  get actions() {
    const { choices = [], otherActions = [], mainAction = [] } = this.prompt;
    return [choices, otherActions, mainAction].flat();
  }

  get labels() {
    return this.lessonPlayer.ui.getState().hostOverrides.marks.flatMap(({ text }) => text ?? []);
  }

  get generation() {
    return Number(this.lessonPlayer.live.getState().generation);
  }

  async cells() {
    return listOf(decodeBoard(await this.tab.do(() => this.lessonPlayer.board.ask('read'))).scene.cells);
  }

  /** Waits for a card, or for the list of contents. */
  async ready() {
    const isDecoding = () => this.tab.ui.page?.startsWith('puzzle=') && this.page === undefined;
    await vi.dynamicImportSettled();
    do await this.tab.do(() => this.lessonPlayer.whenOpen(() => {}));
    while (isDecoding() || (this.page && !this.prompt));
  }

  async goTo(address) {
    this.course.goTo(address);
    await this.ready();
  }

  async press(label) {
    const action = this.actions.find((each) => each.label === label);
    if (!action) throw new Error(`No ${label} among ${this.actions.map((each) => each.label).join(', ')}`);
    await this.tab.do(() => action.run());
    await this.ready();
  }

  /** Lets a run go on until it stops by itself. */
  async watch() {
    while (this.lessonPlayer.ui.getState().playing) await this.tab.wait(500, 500);
  }

  async tryIt() {
    await this.press('Try it');
    await (this.actions.some(({ label }) => label === 'Skip to the end')
      ? this.press('Skip to the end')
      : this.watch());
    return this.reply;
  }

  async tap(...cells) {
    for (const { x, y } of cells) await this.tab.drag([[x, y]], { kind: 'touch' });
  }

  async key(...names) {
    const { lessonPlayer } = this;
    for (const key of names) {
      const press = { key, code: '', alt: false, mod: false, shift: false };
      const found = lessonPlayer.commands.forKey(press, 'full');
      if (found) lessonPlayer.commands.run(found.command.name, found.shortcut);
      await this.ready();
      await this.tab.settle();
    }
  }

  /** Does what the page does when `page` has been cleared. */
  async exit() {
    this.stopFollowing();
    this.lessonPlayer.stop();
    this.tab.lessonPlayer = null;
    await this.tab.wait(250);
  }
}
