// npm run bench [golly [NAME] | core | hunt [MINUTES] | solve [NAME] | page [PART] | article | soak [MINUTES]]
import { cpus } from 'node:os';

/** A section is loaded when its turn comes, since collecting Playwright's heap would slow the core's runs. */
const section = (file, name) => async (option) => (await import(file))[name](option);

const SECTIONS = {
  golly: section('./golly.mjs', 'compareWithGolly'),
  core: section('./core.mjs', 'measureCore'),
  hunt: section('./hunt.mjs', 'measureHunt'),
  solve: section('./solve.mjs', 'measureSolve'),
  page: section('./page.mjs', 'measurePage'),
  article: section('./article.mjs', 'measureArticle'),
  soak: section('./page.mjs', 'soak'),
};
const [chosen, option] = process.argv.slice(2);
if (chosen && !(chosen in SECTIONS)) throw new Error(`Choose one of: ${Object.keys(SECTIONS).join(', ')}`);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of chosen ? [chosen] : Object.keys(SECTIONS)) {
  console.log(`\n${name}`);
  await SECTIONS[name](option);
}
