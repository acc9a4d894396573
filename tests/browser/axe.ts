import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const AXE_SOURCE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** The only rules of axe whose result depends on colours. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** What axe finds on the whole page, by all its rules or by those in `runOnly`. */
export async function violations(page, runOnly?: string[]) {
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(`${AXE_SOURCE};null`);
  // Only the summary leaves the page, since a whole result is slow to send.
  return page.evaluate(
    async (options) => {
      const result = await globalThis.axe.run(document, options);
      return result.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    },
    { resultTypes: ['violations'], ...(runOnly && { runOnly }) },
  );
}

/** What axe finds in the colours of a theme, which is put on the page for the time of the look. */
export async function colourViolations(page, theme) {
  const swapTheme = (next) =>
    page.locator('.lifecanvas').evaluate(({ dataset }, value) => {
      const before = dataset.theme;
      dataset.theme = value;
      return before;
    }, next);
  const ownTheme = await swapTheme(theme);
  const found = await violations(page, COLOUR_RULES);
  await swapTheme(ownTheme);
  return found;
}
