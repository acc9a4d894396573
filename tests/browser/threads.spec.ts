import { readFileSync } from 'node:fs';
import { devServer } from '../support/dev-server.mjs';
import { ISOLATION, serve } from '../support/serve.mjs';
import { App, expect, PHONE, test } from './app.ts';
import { violations } from './axe.ts';
import { expectHelpedRun } from './helped-run.ts';

const RECOMMENDED_CSP = /^Content-Security-Policy: (.*)$/m.exec(readFileSync('docs/deploying.md', 'utf8'))[1];

const isIsolated = (page) => page.evaluate(() => crossOriginIsolated);

test('with the documented headers, helper threads share a run from the first visit', async ({ page }) => {
  const manual = readFileSync('docs/deploying.md', 'utf8');
  for (const [name, value] of Object.entries(ISOLATION)) expect(manual).toContain(`${name}: ${value}`);
  const rewrite = (file, body) => (file === 'sw.js' ? '' : body);
  const server = await serve('dist', { csp: RECOMMENDED_CSP, headers: ISOLATION, rewrite });
  await expectHelpedRun(await new App(page).open(server.url));
  server.close();
});

test('the dev server has helper threads too', async ({ page }) => {
  test.slow();
  const server = await devServer();
  try {
    await expectHelpedRun(await new App(page).open(server.url));
  } finally {
    server.close();
  }
});

test('without them, the service worker brings threads at the next visit, with the board and with no reload', async ({
  page,
}) => {
  const server = await serve('dist', { base: '/life/', csp: RECOMMENDED_CSP });
  let loads = 0;
  page.on('load', () => loads++);
  const app = await new App(page).open(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await app.clear();
  await app.drag([
    [5, 5],
    [9, 5],
  ]);
  await app.expectStat('population', 5);
  expect([loads, await isIsolated(page)]).toEqual([1, false]);

  server.close();
  await page.reload();
  await app.expectStat('population', 5);
  expect(await isIsolated(page)).toBe(true);
  await expectHelpedRun(app);
});

test("the service worker leaves a host's own policy alone", async ({ page }) => {
  const server = await serve('dist', { headers: { 'Cross-Origin-Embedder-Policy': 'unsafe-none' } });
  const app = await new App(page).open(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await app.open(`${server.url}?board=classic`);
  expect(await isIsolated(page)).toBe(false);
  server.close();
});

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(device, () => {
    test.use(options);

    test('Step size stands beside Speed for a pattern that is far out, and can be fixed', async ({ app, page }) => {
      await app.reach(app.slider('Speed'));
      await expect(app.slider('Step size')).toBeHidden();
      await app.openFile('x = 1, y = 1, rule = B3/S23\n3o40000b3o!');
      await app.expectStat('population', 6);
      const stepSize = await app.reach(app.slider('Step size'));
      const auto = page.getByRole('switch', { name: 'Auto step' });
      await expect(auto).toBeChecked();
      await expect(stepSize).not.toHaveValue('0');
      expect(await violations(page)).toEqual([]);

      await stepSize.fill('10');
      await expect(auto).not.toBeChecked();
      await expect(page.getByText('Up to 12.3K gen/s')).toBeVisible();
      await stepSize.fill('0');
      await expect(page.getByText('Up to 12 gen/s')).toBeVisible();
      await auto.press('Space');
      await expect(stepSize).not.toHaveValue('0');
    });
  });
}
