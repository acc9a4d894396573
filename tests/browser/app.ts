import { readFileSync } from 'node:fs';
import { expect, test as base } from '@playwright/test';
import { serve } from '../support/serve.mjs';

export { expect };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const GLIDER_RLE = 'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!';

export const row = (from, to, y) => Array.from({ length: to - from + 1 }, (_, i) => `${from + i},${y}`);

/** The app as a user meets it. Cells are read from the canvas's pixels, and named "x,y" from its corner. */
export class App {
  cellPx = 12;
  problems: string[] = [];
  private devTools;

  constructor(public page) {
    page.on(
      'console',
      (message) => ['error', 'warning'].includes(message.type()) && this.problems.push(message.text()),
    );
    page.on('pageerror', (error) => this.problems.push(String(error)));
  }

  get canvas() {
    return this.page.getByRole('application');
  }

  stat = (name) => this.page.locator(`[data-stat="${name}"]`);
  button = (name) => this.page.getByRole('button', { name, exact: true });
  slider = (name) => this.page.getByRole('slider', { name, exact: true });
  picker = (name) => this.page.getByRole('combobox', { name, exact: true });
  expectStat = (name, text) => expect(this.stat(name)).toHaveText(String(text));
  expectCells = (cells) => expect.poll(() => this.cells()).toEqual(cells.toSorted());

  async open(url) {
    await this.page.goto(url);
    await expect(this.stat('population')).not.toHaveText('0');
    return this;
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async clear() {
    await this.press('c');
    await this.expectStat('population', 0);
  }

  async at(x, y) {
    const box = await this.canvas.boundingBox();
    return { x: box.x + (x + 0.5) * this.cellPx, y: box.y + (y + 0.5) * this.cellPx };
  }

  async moveTo(x, y) {
    const point = await this.at(x, y);
    await this.page.mouse.move(point.x, point.y);
  }

  async drag(path, options = {}) {
    await this.moveTo(path[0][0], path[0][1]);
    await this.page.mouse.down(options);
    for (const [x, y] of path.slice(1)) await this.moveTo(x, y);
    await this.page.mouse.up(options);
  }

  /** Each step is a type of touch event and the cells under the fingers. */
  async touch(...steps) {
    const session = (this.devTools ??= await this.page.context().newCDPSession(this.page));
    for (const [type, ...cells] of steps) {
      const touchPoints = await Promise.all(cells.map(async ([x, y], id) => ({ ...(await this.at(x, y)), id })));
      await session.send('Input.dispatchTouchEvent', { type: `touch${type}`, touchPoints });
    }
  }

  cells() {
    return this.canvas.evaluate((canvas, cellPx) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
      const side = cellPx * devicePixelRatio;
      const live = [];
      for (let y = 0; (y + 1) * side <= canvas.height; y++) {
        for (let x = 0; (x + 1) * side <= canvas.width; x++) {
          const at = (Math.floor((y + 0.5) * side) * canvas.width + Math.floor((x + 0.5) * side)) * 4;
          // Mint is greener than it is blue; ghosts and outlines are not.
          if (data[at + 1] > 180 && data[at + 1] > data[at + 2] + 20) live.push(`${x},${y}`);
        }
      }
      return live.sort((a, b) => (a < b ? -1 : 1));
    }, this.cellPx);
  }

  openFile(contents, name = 'pattern.rle') {
    return this.page
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });
  }

  paste(text) {
    return this.page.evaluate((value) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', value);
      document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);
  }

  async fromMenu(item) {
    await this.button('File').click();
    await this.button(item).click();
  }

  async download(start) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), start()]);
    return readFileSync(await file.path());
  }

  async savedRle() {
    await this.fromMenu('Save or copy');
    return String(await this.download(() => this.button('Save').click()));
  }

  async link() {
    await this.button('Share').click();
    const link = await this.page.getByLabel('Link', { exact: true }).inputValue();
    await this.press('Escape');
    return link;
  }

  /** A control of the rail, which may be in its menu, behind a panel, or on a phone in a sheet that must be opened. */
  async reach(control) {
    const more = this.button('More tools');
    const isInRail = (await this.button('Back').isVisible()) && !(await this.button('Controls').isVisible());
    if (isInRail && !(await control?.isVisible())) await this.button('Back').click();
    if (control && (await more.isVisible()) && !(await control.isVisible())) await more.click();
    const handle = this.button('Controls');
    if ((await handle.isVisible()) && !(await this.page.getByRole('region', { name: 'Controls' }).isVisible())) {
      await ((await this.button('Back').isVisible()) ? this.button('Back') : handle).click();
    }
    return control;
  }

  async openPanel(name, label = name === 'Objects' ? 'Identify' : name) {
    const panel = this.page.getByRole('region', { name, exact: true });
    const button = this.button(label === 'Rule' ? /^Rule:/ : label);
    if (!(await panel.isVisible())) await (await this.reach(button)).click();
    await expect(panel.locator('.lc-panel-body > *').first()).toBeVisible();
    return panel;
  }

  /** Takes the first thing that Find offers for a text. */
  async find(text) {
    await this.press('Control+k');
    await this.page.getByRole('combobox', { name: /^Find/ }).fill(text);
    await this.press('Enter');
    await expect(this.page.getByRole('dialog')).toBeHidden();
  }

  async goTo(generation) {
    const field = (await this.openPanel('Jump ahead')).getByLabel('Go to generation');
    await field.fill(generation);
    await field.press('Enter');
    await this.button('Close Jump ahead').click();
  }

  /** Resolves once IndexedDB holds a board of this population. */
  stored(population) {
    const populations = () =>
      this.page.evaluate(
        () =>
          new Promise((resolve) => {
            indexedDB.open('lifecanvas.boards').onsuccess = ({ target: { result: database } }) => {
              database.transaction('summaries').objectStore('summaries').getAll().onsuccess = ({ target }) => {
                database.close();
                resolve(target.result.map((summary) => summary.population));
              };
            };
          }),
      );
    return expect.poll(populations).toContain(String(population));
  }
}

/** `app` is open on the built site, and its console must stay clean. */
export const test = base.extend({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      // Filling the offline cache costs as much as a short test. Those of hosting and updates serve the site whole.
      const server = await serve('dist', { rewrite: (file, body) => (file === 'sw.js' ? '' : body) });
      await provide(server.url);
      server.close();
    },
    { scope: 'worker' },
  ],
  app: async ({ page, site }, provide) => {
    const app = await new App(page).open(site);
    await provide(app);
    expect(app.problems).toEqual([]);
  },
});
