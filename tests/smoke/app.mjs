// The site as a person meets it, in either driver. Clicks and keys are real input, and an `expect` waits until it holds.
import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { PNG } from 'pngjs';
import { eventually } from './drivers.mjs';

const CELL_PX = 12;
const CONTROLS = 'button, a, summary, label, input, textarea, [role=option]';

/** Goes first in the page, which keeps its own list because WebKit's driver does not report the console. */
export const RECORDER = `window.problems = [];
addEventListener('error', ({ message, target }) => problems.push(message ?? 'Did not load: ' + (target.src ?? target.href)), true);
addEventListener('unhandledrejection', (event) => problems.push(String(event.reason)));
console.error = console.warn = (...parts) => problems.push(parts.join(' '));`;

/** Runs in the page. The middle of the first control of that name that is enabled and that nothing covers. */
function pointOf(selector, source) {
  const nameOf = (element) => element.getAttribute('aria-label') ?? (element.labels?.[0] ?? element).textContent;
  for (const element of document.querySelectorAll(selector)) {
    if (element.disabled || !new RegExp(source).test(nameOf(element).trim())) continue;
    element.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = element.getBoundingClientRect();
    const point = { x: x + width / 2, y: y + height / 2 };
    if (element.contains(document.elementFromPoint(point.x, point.y))) return point;
  }
  return null;
}

/** Runs in the page. A line for each element that matches. */
function textOf(selector) {
  const read = (element) => (element.matches('input, textarea') ? element.value : element.textContent);
  return Array.from(document.querySelectorAll(selector), read).join('\n');
}

const exactly = (text) => new RegExp(`^${text.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&')}$`);
const shapeOf = (wanted) => (wanted instanceof RegExp ? wanted : exactly(String(wanted)));

export class App {
  /** `newSite` gives the address of the same site on another origin, where nothing is stored. */
  constructor(browser, newSite) {
    this.browser = browser;
    this.newSite = newSite;
  }

  /** Calls a function in the page, so it may use only its arguments. */
  inPage(call, ...values) {
    return this.browser.evaluate(`(${String(call)})(...${JSON.stringify(values)})`);
  }

  expectText(selector, wanted) {
    return eventually(async () => assert.match(await this.inPage(textOf, selector), shapeOf(wanted)));
  }

  expectStat(stat, wanted) {
    return this.expectText(`[data-stat=${stat}]`, wanted);
  }

  /** Waits for a whole frame, since observers of size run only in one. */
  drawn() {
    return this.inPage(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  async takeProblems() {
    await this.drawn();
    return [...(await this.browser.evaluate('problems.splice(0)')), ...this.browser.takeLogged()];
  }

  async expectNoProblems() {
    assert.deepEqual(await this.takeProblems(), []);
  }

  /** Opens an address as someone who has never been to the site. */
  async visit(searchAndHash = '') {
    await this.browser.open((await this.newSite()) + searchAndHash);
    await this.expectStat('population', /^[1-9]/);
  }

  async follow(link) {
    const { search, hash } = new URL(link);
    await this.expectNoProblems();
    await this.visit(search + hash);
  }

  async reload() {
    await this.expectNoProblems();
    await this.browser.reload();
  }

  /** Each is a key, or keys held together, as in "Control+c". */
  async press(...chords) {
    for (const chord of chords) await this.browser.press(...chord.split(/\+(?=.)/));
  }

  async type(text) {
    for (const key of text) await this.browser.press(key);
  }

  /** Waits for the control to come to rest, since panels slide and lists grow. */
  async click(name, selector = CONTROLS) {
    const find = () => this.inPage(pointOf, selector, shapeOf(name).source);
    const point = await eventually(async () => {
      const first = await find();
      assert.ok(first, `Nothing called ${name} can be clicked.`);
      await this.drawn();
      assert.deepEqual(await find(), first, `${name} keeps moving.`);
      return first;
    });
    await this.browser.drag(point, point);
  }

  /** Types into a field that must take the focus by itself. */
  async typeInto(name, text) {
    const focused = () => this.inPage(() => document.activeElement.getAttribute('aria-label') ?? '');
    await eventually(async () => assert.match(await focused(), shapeOf(name)));
    await this.type(text);
  }

  async fill(name, text) {
    await this.click(name, 'input, textarea');
    await this.press('Control+a');
    await this.type(text);
  }

  async fromMenu(item) {
    await this.click('File');
    await this.click(item);
  }

  async closeDialog() {
    await this.press('Escape');
    await this.expectText('dialog', '');
  }

  openFile(fixture) {
    return this.browser.upload('input[type=file]', resolve('tests/fixtures/inputs', fixture));
  }

  choosePhoto(path) {
    return this.browser.upload('.lc-panel input[type=file]', resolve(path));
  }

  boxOf(selector) {
    return this.inPage((one) => document.querySelector(one).getBoundingClientRect().toJSON(), selector);
  }

  /** Cells are [x, y] from the canvas's corner. */
  async drag(from, to = from) {
    const box = await this.boxOf('.lc-canvas');
    const pointAt = ([x, y]) => ({ x: box.x + (x + 0.5) * CELL_PX, y: box.y + (y + 0.5) * CELL_PX });
    await this.browser.drag(pointAt(from), pointAt(to));
  }

  async clear() {
    await this.drag([1, 1]);
    await this.press('c');
    await this.expectStat('population', 0);
  }

  /** Leaves only a row of cells, which starts at 10, 12. */
  async drawRow(length) {
    await this.clear();
    await this.drag([10, 12], [9 + length, 12]);
    await this.expectStat('population', length);
  }

  /** Keeps the address of each download in the page, in place of saving it. */
  keepDownloads() {
    return this.inPage(() => {
      window.downloads = [];
      HTMLAnchorElement.prototype.click = function () {
        window.downloads.push({ name: this.download, url: this.href });
      };
    });
  }

  /** Waits for a picture or a video that has a pixel near this [red, green, blue]. Gives the file's name. */
  async expectDownloadWith(colour) {
    await eventually(async () => assert.equal(await this.inPage(() => window.downloads.length), 1), 60_000);
    // The file is shown over the page, since WebKit gives a canvas nothing of a video.
    const name = await this.inPage(() => {
      const download = window.downloads.pop();
      const element = document.createElement(/\.(?:mp4|webm)$/.test(download.name) ? 'video' : 'img');
      Object.assign(element, { id: 'download', muted: true, autoplay: true, loop: true, src: download.url });
      element.style.cssText = 'position: fixed; inset: 0; z-index: 99; width: 100%; height: 100%; background: #000';
      document.body.append(element);
      return download.name;
    });
    await eventually(async () => {
      const { data } = await this.screen();
      const isNear = (_, at) => at % 4 === 0 && colour.every((channel, i) => Math.abs(data[at + i] - channel) < 30);
      assert.ok(data.some(isNear), `${name} has no pixel of the colour ${colour}.`);
    });
    await this.inPage(() => document.querySelector('#download').remove());
    return name;
  }

  async screen() {
    return PNG.sync.read(Buffer.from(await this.browser.screenshot()));
  }

  /** Waits for a pixel of this [red, green, blue] on the screen: on the board, or within some of its cells. */
  expectColour(colour, [left, top] = [0, 0], [right, bottom] = [Infinity, Infinity]) {
    return eventually(async () => {
      const [box, { data, width }] = [await this.boxOf('.lc-canvas'), await this.screen()];
      for (let y = top * CELL_PX; y < Math.min(box.height, (bottom + 1) * CELL_PX); y++) {
        for (let x = left * CELL_PX; x < Math.min(box.width, (right + 1) * CELL_PX); x++) {
          const at = (Math.round(box.y + y) * width + Math.round(box.x + x)) * 4;
          if (colour.every((channel, i) => Math.abs(data[at + i] - channel) < 12)) return;
        }
      }
      assert.fail(`No pixel has the colour ${colour}.`);
    });
  }

  /** Lends a field that is not the site's, with its text selected. No dialog may be open. */
  async withField(text, act) {
    await this.inPage((value) => {
      const field = Object.assign(document.createElement('textarea'), { id: 'scratch', value });
      field.style.cssText = 'position: fixed; top: 0';
      document.body.appendChild(field).focus();
      field.select();
    }, text);
    await act();
    await this.inPage(() => document.querySelector('#scratch').remove());
  }

  expectClipboard(wanted) {
    return this.withField('', () => this.press('Control+v').then(() => this.expectText('#scratch', wanted)));
  }

  putOnClipboard(text) {
    return this.withField(text, () => this.press('Control+c'));
  }

  /** The link that the open Share dialog shows. */
  async link() {
    await this.expectText('dialog input[readonly]', /^http.*#./);
    return this.inPage(textOf, 'dialog input[readonly]');
  }

  /** Waits until IndexedDB holds a board of this population. */
  expectStored(population) {
    const populations = () =>
      new Promise((done) => {
        indexedDB.open('lifecanvas.boards').onsuccess = ({ target: { result: database } }) => {
          database.transaction('summaries').objectStore('summaries').getAll().onsuccess = ({ target }) => {
            database.close();
            done(target.result.map((summary) => summary.population));
          };
        };
      });
    return eventually(async () => assert.ok((await this.inPage(populations)).includes(String(population))));
  }
}
