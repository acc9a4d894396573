// Uses a real build of an earlier release as a person would, deploys this one over it, and looks for all that was stored.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildOldRelease } from '../support/old-release.mjs';
import { serve } from '../support/serve.mjs';
import { App, expect, GLIDER_RLE, row, test } from './app.ts';

/** For each release that users may have stored, the command that builds its site. */
const BUILD_COMMANDS = {
  f943350: 'npm run kernel && npx vite build',
  '49fca8a': 'npm run kernel && npx vite build --mode worker && npx vite build',
};

const RULE_FILE = '@RULE Spread\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,1,0,0,0,2';
const RULE_FILE_PATTERN = 'x = 1, y = 1, rule = Spread\nA!';

// The tests run in order in one worker, so that each release is built once.
test.describe.configure({ mode: 'default', timeout: 300_000 });

let server;
test.afterEach(() => server?.close());

const oldSite = (commit) => buildOldRelease(commit, BUILD_COMMANDS[commit]);
const mainScriptOf = (folder) => /[\w-]+\.js/.exec(readFileSync(join(folder, 'index.html'), 'utf8'))[0];

async function visitOld(page, commit, base = '/') {
  server = await serve(oldSite(commit), { base });
  const app = await new App(page).open(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return app;
}

/**
 * Visits, and stays until the deployed release's service worker is active. Chromium looks for a release only once a
 * page has been quiet for a while, so visiting again and again can put that off for ever.
 */
async function visitUntilUpdated(page) {
  await page.addInitScript(() =>
    navigator.serviceWorker?.ready.then((registration) => {
      const watch = (worker) => worker?.addEventListener('statechange', () => (globalThis.newWorker = worker.state));
      watch(registration.installing);
      registration.addEventListener('updatefound', () => watch(registration.installing));
    }),
  );
  await page.goto(server.url);
  await page.waitForFunction(() => globalThis.newWorker === 'activated');
}

async function reloadIntoThisBuild(page) {
  await page.reload();
  expect(await page.content()).toContain(mainScriptOf('dist'));
}

/** The first visit after a deployment still gets the stored release, and one reload then gets the new one. */
async function upgrade(page, commit) {
  server.deploy('dist');
  await visitUntilUpdated(page);
  expect(await page.content()).toContain(mainScriptOf(oldSite(commit)));
  await reloadIntoThisBuild(page);
}

for (const commit of Object.keys(BUILD_COMMANDS)) {
  test.describe(`from ${commit}`, () => {
    test('settings, stamps, named and unnamed boards, and links open whole', async ({ page, context }) => {
      const app = await visitOld(page, commit);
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

      await upgrade(page, commit);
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
      const app = await visitOld(page, commit);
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

test('from f943350 on a subpath, a drawing opens with a clean console', async ({ page }) => {
  const app = await visitOld(page, 'f943350', '/life/');
  await app.clear();
  await app.drag([
    [5, 5],
    [9, 5],
  ]);
  await app.stored(5);
  await upgrade(page, 'f943350');
  await app.expectCells(row(5, 9, 5));
  expect(app.problems).toEqual([]);
});

test("from 49fca8a, rule files, the hunt's collection, annotations and Learn's progress open whole", async ({
  page,
}) => {
  const app = await visitOld(page, '49fca8a');
  const annotations = page.getByRole('list', { name: 'Annotations' }).getByRole('listitem');
  const exportCollection = async () => {
    await app.openPanel('Soup hunt');
    await app.button('Collection').click();
    await expect(page.getByText(/ kinds from /)).toBeVisible();
    return String(await app.download(() => app.button('Export as CSV').click()));
  };

  await app.button('Learn').click();
  await app.button('1. Make it still').click();
  await expect(page.getByText('1 of 1 cell left')).toBeVisible();
  await app.canvas.focus();
  await app.press('Enter', 'Enter');
  await expect(page.getByText('0 of 1 cell left')).toBeVisible();
  await app.button('Try it').click();
  await expect(page.locator('.lc-reply')).toContainText('You did it!');
  await app.button('Back to my board').click();

  const hunt = await app.openPanel('Soup hunt');
  await app.button('Hunt').click();
  await expect(hunt.getByRole('button', { name: /beehive/ }).first()).toBeAttached();
  await app.button('Stop').click();
  await exportCollection();
  await (await app.openPanel('Look')).getByText('Light', { exact: true }).click();

  await app.openFile(RULE_FILE_PATTERN);
  await expect(page.getByRole('alert')).toContainText('Spread.rule');
  await app.openFile(RULE_FILE, 'Spread.rule');
  await app.expectStat('population', 1);
  await app.button('Step').click();
  await app.expectStat('population', 5);
  await app.stored(5);

  // The collection is read after a reload, so that it is the stored one, and under the rule that it was hunted in.
  await app.openFile('x = 3, y = 1, rule = B3/S23:T78,55\n3o!');
  await app.stored(3);
  await page.reload();
  await app.expectStat('population', 3);
  const collection = await exportCollection();
  expect(collection).toContain('xs6_696');
  await app.button('Close Soup hunt').click();

  await (await app.reach(app.button('Annotate'))).click();
  await expect(app.button('Done')).toBeVisible();
  await app.drag([[31, 15]]);
  await expect(page.getByLabel('Label text')).toBeFocused();
  await page.keyboard.type('Blinks');
  await app.button('Arrow').press('Enter');
  await expect(annotations).toHaveText(['pattern.rle', /^Label .*: Blinks$/, /^Arrow /]);
  const annotationTexts = await annotations.allTextContents();
  await app.button('Done').click();
  await app.drag([[25, 25]]);
  await app.stored(4);

  await upgrade(page, '49fca8a');
  await app.expectStat('population', 4);
  await expect(annotations).toHaveText(annotationTexts);
  await expect(page.locator('[data-theme=light]').first()).toBeAttached();
  expect(await exportCollection()).toBe(collection);

  await app.fromMenu('Boards');
  await page.getByRole('button', { name: /generation 1\b/ }).click();
  await app.expectStat('population', 5);
  await expect(await app.reach(app.button('Rule: Spread'))).toBeVisible();
  // This pattern only names its rule, so it opens only if the rule file is stored.
  await app.openFile(RULE_FILE_PATTERN);
  await app.expectStat('population', 1);
  await app.button('Step').click();
  await app.expectStat('population', 5);

  await app.button('Learn').click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([/^Lessons0 of/, /^Puzzles1 of/]);
  expect(app.problems).toEqual([]);
});
