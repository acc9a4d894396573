// npm run bench [golly [NAME] | core | hunt [MINUTES] | solve [NAME] | page [PART] | article | soak [MINUTES]]
import { cpus } from 'node:os';
import { measureArticle } from './article.mjs';
import { measureCore } from './core.mjs';
import { compareWithGolly } from './golly.mjs';
import { measureHunt } from './hunt.mjs';
import { measurePage, soak } from './page.mjs';
import { measureSolve } from './solve.mjs';

const SECTIONS = {
  golly: compareWithGolly,
  core: measureCore,
  hunt: measureHunt,
  solve: measureSolve,
  page: measurePage,
  article: measureArticle,
  soak,
};
const [chosen, option] = process.argv.slice(2);
if (chosen && !(chosen in SECTIONS)) throw new Error(`Choose one of: ${Object.keys(SECTIONS).join(', ')}`);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of chosen ? [chosen] : Object.keys(SECTIONS)) {
  console.log(`\n${name}`);
  await SECTIONS[name](option);
}
