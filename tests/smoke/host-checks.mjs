// The smoke checks of the packed package, in the example host.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { buildServerPage, installHost } from '../support/host.mjs';

const MINT = [0x34, 0xe6, 0xb0];

async function buildHost() {
  const root = installHost();
  process.on('exit', () => rmSync(root, { recursive: true, force: true }));
  // Vite would preload the entry again with each chunk, and Firefox fires an error at such a link, though nothing fails.
  await build({ root, base: '/school/', configFile: false, logLevel: 'error', build: { modulePreload: false } });
  return { site: join(root, 'dist'), serverPage: await buildServerPage(root, 19) };
}

let building;
const host = () => (building ??= buildHost());

export const HOST_CHECKS = {
  async "host: under React Router, Back leaves Learn, a link opens, and a feature's worker answers"(app) {
    const home = await app.newSite((await host()).site, { base: '/school/', spa: true });
    await app.browser.open(`${home}life`);
    await app.expectStat('population', /^[1-9]/);
    await app.click('Clear');
    await app.drag([3, 3], [5, 3]);
    await app.click('Learn');
    await app.expectText('.lc-contents', /first lesson/);
    await app.inPage(() => history.back());
    await app.expectStat('population', 3);
    await app.click('Share');
    const link = await app.link();
    await app.closeDialog();
    await app.click('Randomize');
    await app.expectStat('population', /^\d{3}/);
    await app.browser.open(link);
    await app.expectStat('population', 3);
    await app.click('More tools');
    await app.click('Identify');
    await app.expectText('.lc-panel', /1 blinker/);
  },

  async "host: a server's figure has its picture without scripts, and then comes alive"(app) {
    const { serverPage } = await host();
    const withoutScripts = (file, body) => (file.endsWith('.js') ? '' : body);
    // The glider's three lowest cells lie at these cells of 12 px.
    const expectGlider = () => app.expectColour(MINT, [23, 10], [23, 10]);
    await app.browser.open(await app.newSite(serverPage, { rewrite: withoutScripts }));
    await app.expectText('#glider [data-stat=population]', 5);
    await expectGlider();
    await app.browser.open(await app.newSite(serverPage));
    await app.expectText('.lc-first-picture, #parts [data-stat=rate]', '0');
    await expectGlider();
  },
};
