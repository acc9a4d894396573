// Runs the checks on the built site in real Firefox and WebKit. Words narrow it: `node tests/smoke/index.mjs webkit share`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { serve } from '../support/serve.mjs';
import { App, RECORDER } from './app.mjs';
import { CHECKS } from './checks.mjs';
import { firefox, webkit } from './drivers.mjs';
import { HOST_CHECKS } from './host-checks.mjs';

const PICTURES = 'test-results/smoke';

const rewrite = (file, body) =>
  file === 'index.html' ? String(body).replace('<head>', `<head><script>${RECORDER}</script>`) : body;

/** Each keeps its port until the browser closes, so no check sees what another has stored. */
const sites = [];
async function newSite(folder = 'dist', options = {}) {
  sites.push(await serve(folder, { rewrite, ...options }));
  return sites.at(-1).url;
}

async function passes(browser, title, check) {
  const app = new App(browser, newSite);
  try {
    await app.visit();
    await check(app);
    await app.expectNoProblems();
    console.log(`ok      ${title}`);
    return true;
  } catch (error) {
    console.log(`FAILED  ${title}\n${error.stack}`);
    const problems = await app.takeProblems();
    if (problems.length > 0) console.log('The console:', problems);
    return false;
  } finally {
    writeFileSync(`${PICTURES}/${title.replaceAll(/\W+/g, '-')}.png`, await browser.screenshot());
    await browser.open('about:blank');
  }
}

const words = process.argv.slice(2).map((word) => word.toLowerCase());
const results = [];
mkdirSync(PICTURES, { recursive: true });
for (const [name, start] of Object.entries({ firefox, webkit })) {
  const chosen = Object.entries({ ...CHECKS, ...HOST_CHECKS })
    .map(([title, check]) => ({ title: `${name}: ${title}`, check }))
    .filter(({ title }) => words.every((word) => title.toLowerCase().includes(word)));
  if (chosen.length === 0) continue;
  const browser = await start();
  try {
    console.log(`${name} is ${browser.version}. Not checked, since its driver cannot see them: ${browser.blindTo}.`);
    for (const { title, check } of chosen) results.push(await passes(browser, title, check));
  } finally {
    for (const site of sites.splice(0)) site.close();
    await browser.close();
  }
}
console.log(
  `${results.filter(Boolean).length} of ${results.length} checks passed. The last screen of each is in ${PICTURES}.`,
);
if (results.length === 0 || results.includes(false)) process.exitCode = 1;
