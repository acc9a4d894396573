// A collection in the Library, in the page: LifeWiki's archive, and ten copies of it in one zip.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { Bench } from './browser.mjs';
import { median, report, scratch } from './common.mjs';

const SEARCHES = ['snark', 'period 30 gun', 'c/4 diagonal', 'pentadecathalon', 'hickerson', 'a still life'];
const SCROLL_PX_A_SECOND = 1500;
const SCROLL_SECONDS = 5;
const LONGEST_WAIT_MS = 30 * 60_000;

/** Each copy's files get names of their own, or they would share the first copy's cards. */
function copiesOf(archivePath, count) {
  const files = Object.entries(unzipSync(readFileSync(archivePath))).filter(([path]) => !path.endsWith('/'));
  const copy = (number) => files.map(([path, bytes]) => [`${number}/${number}-${path.replace(/.*\//, '')}`, bytes]);
  const all = Array.from({ length: count }, (_, number) => copy(number)).flat();
  const path = join(scratch, `archive-${count}.zip`);
  writeFileSync(path, zipSync(Object.fromEntries(all)));
  return { path, fileCount: all.length };
}

/** Runs in the page. It notes the time from each key to its frame, and the tasks that are sent to workers. */
function listen() {
  window.keyTimes = [];
  window.sent = [];
  const noteKey = ({ timeStamp }) =>
    requestAnimationFrame(() => {
      // A message that is posted in a frame's callback arrives once that frame has been painted.
      const channel = new MessageChannel();
      channel.port1.addEventListener('message', () => keyTimes.push(performance.now() - timeStamp));
      channel.port1.start();
      channel.port2.postMessage(null);
    });
  addEventListener('keydown', noteKey, true);
  window.Worker = class extends Worker {
    postMessage(message, ...rest) {
      if (message.method === 'run') sent.push(message.args[1]);
      super.postMessage(message, ...rest);
    }
  };
}

const readingTasksIn = (page) =>
  page.evaluate(() => sent.filter((task) => /readCollection|measureCards/.test(task)).length);

async function reportTyping(page, field, what) {
  const times = [];
  for (const search of SEARCHES) {
    await field.fill('');
    await page.evaluate(() => (keyTimes.length = 0));
    await field.pressSequentially(search, { delay: 150 });
    times.push(...(await page.evaluate(() => keyTimes)));
  }
  await field.fill('');
  const worst = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)];
  const figures = `median ${median(times).toFixed(0)} ms, 95% within ${worst.toFixed(0)}`;
  report(`A keystroke ${what}`, `${figures}, longest ${Math.max(...times).toFixed(0)}`, '50 ms', worst <= 50);
}

async function reportScrolling(page) {
  const fps = await page.locator('.lc-gallery').evaluate(
    async (list, [pxASecond, seconds]) => {
      const startedAt = await nextFrame();
      let frames = 0;
      for (let now = startedAt; now < startedAt + 1000 * seconds; now = await nextFrame()) {
        list.scrollTop = ((now - startedAt) * pxASecond) / 1000;
        frames++;
      }
      return frames / seconds;
    },
    [SCROLL_PX_A_SECOND, SCROLL_SECONDS],
  );
  report(`Scrolling at ${SCROLL_PX_A_SECOND} px a second`, `${fps.toFixed(1)} frames/s`, '58', fps >= 58);
}

async function heapMb(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return (usedSize + backingStorageSize) / 2 ** 20;
}

/** Adds an archive, uses it, and reloads. Returns the costs that must grow no faster than the archive. */
const measureArchive = ({ path, fileCount }) =>
  Bench.run(async (bench) => {
    const { page, press } = bench;
    page.setDefaultTimeout(LONGEST_WAIT_MS);
    await page.addInitScript(listen);
    await page.reload();
    await page.waitForFunction(() => document.querySelector('[data-stat=population]'));
    const emptyHeapMb = await heapMb(page);
    const isComplete = () => /^[\d,]+ patterns$/.test(document.querySelector('.lc-collection-heading p')?.textContent);
    let startedAt = performance.now();
    const secondsUntil = async (isDone) => {
      await page.waitForFunction(isDone, null, { polling: 20 });
      return (performance.now() - startedAt) / 1000;
    };

    await page.locator('input[type=file]').setInputFiles(path);
    const first = await secondsUntil(() => document.querySelector('.lc-library-card[data-from=collection]'));
    report(`${fileCount} files, the first cards`, `${first.toFixed(2)} s`, '2 s', first <= 2);
    const reading = await secondsUntil(() =>
      /measured/.test(document.querySelector('.lc-collection-heading p').textContent),
    );
    await reportTyping(page, page.getByLabel('Search'), 'while the patterns are being measured');
    const measuring = (await secondsUntil(isComplete)) - reading;
    const status = await page.locator('.lc-collection-heading p').textContent();
    report(status, `read in ${reading.toFixed(1)} s, and measured in ${measuring.toFixed(0)} s more`);
    const rendererMb = await bench.rendererMb();
    report('Tasks that read or measured', await readingTasksIn(page));

    await page.reload();
    await page.waitForFunction(() => document.querySelector('[data-stat=population]'));
    startedAt = performance.now();
    await press('Library');
    await page.getByRole('button', { name: /^archive/ }).click();
    const listing = await secondsUntil(isComplete);
    await page.waitForTimeout(1000);
    const pageMb = (await heapMb(page)) - emptyHeapMb;
    const storedMb = await page.evaluate(
      async () => (await navigator.storage.estimate()).usageDetails.indexedDB / 2 ** 20,
    );
    await reportScrolling(page);
    await reportTyping(page, page.getByLabel('Search'), 'in the Library');
    await press('Close');
    await page.keyboard.press('Control+k');
    await reportTyping(page, page.getByRole('dialog').getByRole('combobox'), 'in Find');
    const tasks = await readingTasksIn(page);
    report('Tasks that read or measured after a reload', tasks, '0', tasks === 0);
    return {
      'Seconds to read': reading,
      'Seconds to measure': measuring,
      'Seconds to list after a reload': listing,
      "MB added to the page's heap": pageMb,
      'MB in the renderer, with its workers': rendererMb,
      'MB in storage': storedMb,
    };
  });

export async function collections() {
  const archivePath = process.env.LIFEWIKI_ZIP;
  if (!archivePath) return report('Collections', "not measured. Set LIFEWIKI_ZIP to the path of LifeWiki's archive.");
  const once = await measureArchive(copiesOf(archivePath, 1));
  const tenTimes = await measureArchive(copiesOf(archivePath, 10));
  for (const [what, small] of Object.entries(once)) {
    const ratio = tenTimes[what] / small;
    const figures = `${small.toFixed(1)} and ${tenTimes[what].toFixed(1)}, ${ratio.toFixed(1)} times`;
    report(`${what}, once and at ten times the size`, figures, '10 times', ratio <= 10);
  }
}
