// The example host's article of twenty figures, on the packed package.
import { rmSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.mjs';
import { buildArticle, installHost } from '../support/host.mjs';
import { serve } from '../support/serve.mjs';
import { report } from './common.mjs';

const SECONDS = 10;

/** From the top to the bottom at an even pace. Gives the frames a second, and the longest frame. */
const scrollThrough = (page) =>
  page.evaluate(async (ms) => {
    const [start, length] = [await new Promise(requestAnimationFrame), document.body.scrollHeight - innerHeight];
    let [last, frames, longest] = [start, 0, 0];
    for (; last < start + ms; frames++) {
      scrollTo(0, (length * (last - start)) / ms);
      longest = Math.max(longest, -last + (last = await new Promise(requestAnimationFrame)));
    }
    return { rate: (frames * 1000) / (last - start), longest };
  }, SECONDS * 1000);

export async function measureArticle() {
  const [folder, browser] = [installHost(), await chromium.launch(launchOptions())];
  try {
    for (const react of [18, 19]) {
      const sizes = new Map();
      const site = await serve(await buildArticle(folder, react), {
        rewrite: (file, body) => (sizes.set(file, gzipSync(body).length), body),
      });
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
      let workers = 0;
      page.on('worker', () => (workers = Math.max(workers, page.workers().length)));
      await page.goto(site.url);
      await page.locator('#highlife [data-stat=population]').getByText('12').waitFor();
      const { rate, longest } = await scrollThrough(page);
      await page.addStyleTag({ content: '.lifecanvas > * { display: none }' });
      const bare = await scrollThrough(page);
      const result = `${rate.toFixed(1)} frames a second, ${(rate / bare.rate).toFixed(2)} × with its figures hidden; longest ${longest.toFixed(0)} ms`;
      report(`React ${react}: scrolling`, result, '58', rate >= 58);
      report(`React ${react}: workers at once`, workers, '2', workers <= 2);
      const kilobytes = (wanted) => [...sizes].reduce((sum, [file, size]) => sum + (wanted(file) ? size / 1000 : 0), 0);
      const own = kilobytes((file) => /\.(?:js|css)$/.test(file) && !/\/(?:react|worker)-/.test(file));
      report(`React ${react}: gzipped, with the article's own text`, `${own.toFixed(1)} KB`, '90 KB', own <= 90);
      report(`React ${react}: the worker`, `${kilobytes((file) => file.includes('/worker-')).toFixed(1)} KB`);
      await page.close();
      site.close();
    }
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
