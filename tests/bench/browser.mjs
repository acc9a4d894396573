// The built site in headless Chromium, with what the page's benchmarks do to it.
import { execFileSync } from 'node:child_process';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.mjs';
import { ISOLATION, serve } from '../support/serve.mjs';
import { report } from './common.mjs';

export class Bench {
  static async run(work, settings = {}, viewport = { width: 1280, height: 800 }, headers = ISOLATION) {
    const [site, browser] = await Promise.all([serve('dist', { headers }), chromium.launch(launchOptions())]);
    try {
      const page = await browser.newPage({ viewport });
      page.setDefaultTimeout(120_000);
      await page.addInitScript((stored) => {
        localStorage.setItem('lifecanvas.settings.v1', JSON.stringify(stored));
        window.stat = (name) => document.querySelector(`[data-stat=${name}]`).textContent.replaceAll(',', '');
        window.nextFrame = () => new Promise(requestAnimationFrame);
        window.timeUntil = async (act, done) => {
          const startedAt = performance.now();
          act();
          while (!done()) await nextFrame();
          return performance.now() - startedAt;
        };
      }, settings);
      await page.goto(site.url);
      await page.waitForFunction(() => /^[1-9]/.test(document.querySelector('[data-stat=population]')?.textContent));
      // A first visit fills the offline cache, which takes a core for a few seconds.
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      return await work(new Bench(page, browser));
    } finally {
      await browser.close();
      site.close();
    }
  }

  constructor(page, browser) {
    Object.assign(this, { page, browser });
  }

  async open(path) {
    await this.page.locator('input[type=file]').setInputFiles(path);
    await this.page.getByText('Opened:').first().waitFor();
    await this.page.waitForTimeout(1000);
  }

  async setRule(text) {
    await this.page.getByRole('button', { name: /^Rule:/ }).click();
    await this.page.getByLabel('Rule string').fill(text);
    await this.page.keyboard.press('Enter');
    await this.press('Close Rule');
  }

  async fromMore(name) {
    await this.press('More tools');
    await this.press(name);
  }

  async setStepPower(power) {
    await this.fromMore('Jump ahead');
    await this.page.getByLabel('Step size').fill(String(power));
    await this.press('Close Jump ahead');
  }

  /** The first generation shown after so many seconds from Play, and when it was. */
  playFor(seconds) {
    return this.page.getByRole('button', { name: 'Play', exact: true }).evaluate(async (button, wantedMs) => {
      const startedAt = performance.now();
      button.click();
      await new Promise((resolve) => setTimeout(resolve, wantedMs));
      for (const last = stat('generation'); stat('generation') === last;) await nextFrame();
      return { generation: Number(stat('generation')), ms: performance.now() - startedAt };
    }, seconds * 1000);
  }

  /** Milliseconds from Go until the counter shows the generation. */
  async goTo(generation) {
    await this.fromMore('Jump ahead');
    const field = this.page.getByLabel('Go to generation');
    await field.fill(String(generation));
    return field.evaluate((input) =>
      timeUntil(
        () => input.form.requestSubmit(),
        () => stat('generation') === input.value,
      ),
    );
  }

  /** Frames that showed a new generation, and tasks over 50 ms. */
  watch(seconds) {
    return this.page.evaluate(async (ms) => {
      const longTasks = [];
      const observer = new PerformanceObserver((list) =>
        longTasks.push(...list.getEntries().map(({ duration }) => duration)),
      );
      observer.observe({ type: 'longtask' });
      let [frames, last] = [0, stat('generation')];
      for (const end = performance.now() + ms; performance.now() < end; last = stat('generation')) {
        await nextFrame();
        if (stat('generation') !== last) frames++;
      }
      observer.disconnect();
      return { fps: (frames * 1000) / ms, longTasks };
    }, seconds * 1000);
  }

  async rendererMb() {
    const { processInfo } = await (await this.browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
    const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
    return (
      Math.max(
        ...String(execFileSync('ps', ['-o', 'rss=', '-p', ids.join()]))
          .trim()
          .split(/\s+/)
          .map(Number),
      ) / 1024
    );
  }

  press = (name) => this.page.getByRole('button', { name, exact: true }).click();
}

export const reportLongTasks = (what, longTasks) =>
  report(`${what}, tasks over 50 ms`, longTasks.map(Math.round).join(', ') || 'none', 'none', longTasks.length === 0);
