// Uses a real build of an earlier release as a person would, deploys this one over it, and looks for all that was kept.
import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App, expect, GLIDER_RLE, row, test } from '../browser/app.ts';
import { visitUntilWorkerIs } from '../browser/service-worker.ts';
import { serve } from '../support/serve.mjs';

/** The first commit of each set of stored formats. */
const RELEASES = ['f943350'];

for (const commit of RELEASES) {
  test.describe(`from ${commit}`, () => {
    let folder;
    let server;
    test.beforeAll(() => {
      test.setTimeout(600_000);
      folder = mkdtempSync(join(tmpdir(), 'lifecanvas-upgrade-'));
      execSync(`git archive ${commit} | tar -x -C ${JSON.stringify(folder)}`);
      execSync('npm ci --prefer-offline --no-audit && npx vite build', { cwd: folder });
    });
    test.afterAll(() => rmSync(folder, { recursive: true, force: true }));
    test.afterEach(() => server.close());

    async function visitOld(page) {
      server = await serve(join(folder, 'dist'));
      const app = await new App(page).open(server.url);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      return app;
    }

    async function reloadIntoThisBuild(page) {
      const script = await fetch(server.url).then(async (reply) => /[\w-]+\.js/.exec(await reply.text())[0]);
      await page.reload();
      expect(await page.content()).toContain(script);
    }

    test('settings, stamps, named and unnamed boards, and links open whole', async ({ page, context }) => {
      const app = await visitOld(page);
      await app.slider('Density').fill('40');
      await app.slider('Speed').fill('30');
      await app.press('r', 's', 's');
      await app.expectStat('generation', 2);
      const soup = await app.savedRle();
      const link = await app.link();
      await app.fromMenu('Boards');
      await page.getByLabel('Name this board').fill('Soup');
      await app.press('Enter');
      await expect(page.getByRole('button', { name: /^Soup/ }).first()).toBeVisible();
      await app.press('Escape');

      await app.openFile(GLIDER_RLE.replace('B3/', 'B36/'));
      await app.expectStat('population', 5);
      await app.canvas.press('j');
      await page.getByLabel('Go to generation').fill('2^40');
      await app.press('Enter');
      await expect(app.stat('generation')).toHaveAttribute('title', '1,099,511,627,776');
      const glider = await app.savedRle();
      await app.canvas.press('Control+a');
      await app.button('Keep as a stamp').click();
      await page.getByRole('dialog').getByRole('textbox').fill('Mine');
      await app.press('Enter');
      await expect(page.getByRole('dialog')).toBeHidden();
      await app.stored(5);

      server.deploy('dist');
      await visitUntilWorkerIs(page, server.url, 'activated');
      await reloadIntoThisBuild(page);
      await app.expectStat('population', 5);
      expect(await app.savedRle()).toBe(glider);
      await expect(app.slider('Density')).toHaveValue('40');
      await expect(app.slider('Speed')).toHaveValue('30');

      const withoutName = (rle) => rle.replace(/^#N.*\n/m, '');
      await app.fromMenu('Boards');
      await page
        .locator('section', { hasText: /^Named/ })
        .getByRole('button', { name: /^Soup/ })
        .click();
      await app.expectStat('generation', 2);
      expect(withoutName(await app.savedRle())).toBe(withoutName(soup));

      await app.clear();
      await app.button('Library').click();
      await app.button('My stamps').click();
      await app.button('Stamp Mine').click();
      await app.canvas.press('Enter');
      await app.expectStat('population', 5);

      const linked = await new App(await context.newPage()).open(link);
      await linked.expectStat('generation', 2);
      expect(await linked.savedRle()).toBe(soup);
    });

    test('a stroke that only the journal had is drawn again', async ({ page }) => {
      const app = await visitOld(page);
      await app.clear();
      await app.drag([
        [3, 3],
        [5, 3],
      ]);
      await app.stored(3);
      await page.evaluate(async () => {
        Worker.prototype.postMessage = () => {};
        // With no offline cache the next load is the new release, and the old one cannot save the stroke first.
        for (const registration of await navigator.serviceWorker.getRegistrations()) await registration.unregister();
      });
      await app.drag([
        [3, 9],
        [9, 9],
      ]);
      server.deploy('dist');
      await reloadIntoThisBuild(page);
      await app.expectCells([...row(3, 5, 3), ...row(3, 9, 9)]);
    });
  });
}
