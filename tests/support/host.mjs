// The example host, with the package installed in it as a user would get it.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'vite';

const npmIn = (folder, ...args) => execFileSync('npm', args, { cwd: folder, encoding: 'utf8' });

/** Packs the package into a folder, from a copy without scripts, since `prepare` would rebuild lib/ under other tests. */
function pack(folder) {
  const { scripts: _, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const path of [...manifest.files, 'README.md']) cpSync(path, join(folder, 'package', path), { recursive: true });
  writeFileSync(join(folder, 'package/package.json'), JSON.stringify(manifest));
  return join(folder, npmIn(folder, 'pack', '--silent', './package').trim());
}

/** Installs the package in a new folder, which the caller removes. It starts as a copy of `template`, or else empty. */
export function installPackage(template) {
  const folder = mkdtempSync(join(tmpdir(), 'lifecanvas-host-'));
  if (template) cpSync(template, folder, { recursive: true });
  else writeFileSync(join(folder, 'package.json'), '{}');
  const tarball = pack(folder);
  npmIn(folder, 'install', '--prefer-offline', '--no-audit', tarball);
  return { folder, tarball };
}

export const installHost = () => installPackage('tests/host').folder;

const aliasFor = (react) =>
  react === 19 ? { react: resolve('node_modules/react'), 'react-dom': resolve('node_modules/react-dom') } : {};

/** Builds the article with the host's React 18 or this project's 19, which goes in a file of its own. Returns where. */
export async function buildArticle(folder, react) {
  const outDir = join(folder, `article-${react}`);
  const groups = [{ name: 'react', test: /node_modules[\\/](?:react|react-dom|scheduler)[\\/]/ }];
  await build({
    root: join(folder, 'article'),
    configFile: false,
    logLevel: 'error',
    resolve: { alias: aliasFor(react) },
    build: { outDir, emptyOutDir: true, rolldownOptions: { output: { codeSplitting: { groups } } } },
  });
  return outDir;
}

/** All the code that a host's bundler writes for a `LifeStudio` with one feature, or with none. */
export async function bundleWith(folder, feature) {
  const input = join(folder, `with-${feature}.js`);
  const imports = `import { LifeStudio } from 'lifecanvas'; import { ${feature} } from 'lifecanvas/features';`;
  writeFileSync(input, `${imports} console.log(LifeStudio, ${feature});`);
  const { output } = await build({
    root: folder,
    configFile: false,
    logLevel: 'error',
    build: { write: false, minify: false, modulePreload: false, rolldownOptions: { input } },
  });
  return output.map(({ code }) => code).join('\n');
}

/** Builds the page in `server/`, with the HTML that React renders for it in Node. React's warnings are left in. */
export async function buildServerPage(folder, react) {
  const outDir = join(folder, `server-${react}`);
  const config = {
    root: join(folder, 'server'),
    configFile: false,
    logLevel: 'error',
    resolve: { alias: aliasFor(react) },
    define: { 'process.env.NODE_ENV': '"development"' },
  };
  await build({ ...config, build: { outDir, emptyOutDir: true } });
  await build({ ...config, ssr: { noExternal: true }, build: { ssr: 'render.tsx', outDir: join(outDir, 'node') } });
  const html = execFileSync(process.execPath, [join(outDir, 'node/render.js')], { encoding: 'utf8' }).trim();
  const page = join(outDir, 'index.html');
  writeFileSync(
    page,
    readFileSync(page, 'utf8').replace('<div id="root">', (tag) => tag + html),
  );
  return outDir;
}
