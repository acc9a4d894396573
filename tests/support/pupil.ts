// Learn with no screen, in a tab of the headless editor.
import { vi } from 'vitest';
import { lessonFeatures } from '../../src/features/learn/lesson-features.ts';
import { createCourse } from '../../src/features/learn/model/course.ts';
import { decodeBoard, listOf } from './life.ts';
import { TestEditor } from './test-editor.ts';

export class Pupil {
  course;
  private stopAttending;

  static async at(link, options = {}) {
    return Pupil.enter(await TestEditor.open({ link, ...options }));
  }

  /** Does what the page does when the studio's `page` is set. */
  static async enter(tab) {
    const pupil = new Pupil(tab);
    const { classroom } = (pupil.course = createCourse(tab.editor, lessonFeatures));
    tab.classroom = classroom;
    Object.assign(classroom.surface, { wake: tab.editor.surface.wake, keepTicking: tab.editor.surface.wake });
    classroom.setStageSize(tab.stageSize, 'window');
    classroom.start();
    pupil.stopAttending = pupil.course.attend();
    await pupil.ready();
    return pupil;
  }

  constructor(public tab) {}

  get classroom() {
    return this.course.classroom;
  }

  get page() {
    return this.course.state.getState().page;
  }

  get done() {
    return this.course.state.getState().done;
  }

  get card() {
    return this.page?.idea ?? this.classroom.shown.getState().card;
  }

  get reply() {
    const { lead, text } = this.card.reply ?? {};
    return [lead, text].filter(Boolean).join(' ');
  }

  get offers() {
    const { choices = [], others = [], main = [] } = this.card;
    return [choices, others, main].flat();
  }

  get labels() {
    return this.classroom.ui.getState().hostOverrides.marks.flatMap(({ text }) => text ?? []);
  }

  get generation() {
    return Number(this.classroom.live.getState().generation);
  }

  async cells() {
    return listOf(decodeBoard(await this.tab.do(() => this.classroom.board.ask('read'))).scene.cells);
  }

  /** Waits for a card, or for the list of contents. */
  async ready() {
    const isDecoding = () => this.tab.ui.page?.startsWith('puzzle=') && this.page === undefined;
    await vi.dynamicImportSettled();
    do await this.tab.do(() => this.classroom.whenOpen(() => {}));
    while (isDecoding() || (this.page && !this.card));
  }

  async goTo(address) {
    this.course.goTo(address);
    await this.ready();
  }

  async press(label) {
    const offer = this.offers.find((each) => each.label === label);
    if (!offer) throw new Error(`No ${label} among ${this.offers.map((each) => each.label).join(', ')}`);
    await this.tab.do(() => offer.run());
    await this.ready();
  }

  /** Lets a run go on until it stops by itself. */
  async watch() {
    while (this.classroom.ui.getState().playing) await this.tab.wait(500, 500);
  }

  async tryIt() {
    await this.press('Try it');
    await (this.offers.some(({ label }) => label === 'Skip to the end') ? this.press('Skip to the end') : this.watch());
    return this.reply;
  }

  async tap(...cells) {
    for (const { x, y } of cells) await this.tab.drag([[x, y]], { kind: 'touch' });
  }

  async key(...names) {
    const { classroom } = this;
    for (const key of names) {
      const press = { key, code: '', alt: false, mod: false, shift: false };
      const found = classroom.commands.forKey(press, 'full');
      if (found) classroom.commands.run(found.command.name, found.shortcut);
      await this.ready();
      await this.tab.settle();
    }
  }

  /** Does what the page does when `page` has been cleared. */
  async exit() {
    this.stopAttending();
    this.classroom.stop();
    this.tab.classroom = null;
    await this.tab.wait(250);
  }
}
