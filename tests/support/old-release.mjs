import { execFileSync, execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const CACHE = 'node_modules/.cache/old-releases';

const lockedPackages = (folder) => JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8')).packages;

/** The packages of a release's lock file that today's has in another version or not at all, each as NAME@VERSION. */
function packagesLackingFor(source) {
  const today = lockedPackages('.');
  const isTopLevel = (path) => path.lastIndexOf('node_modules/') === 0;
  return Object.entries(lockedPackages(source))
    .filter(([path, { version, optional }]) => isTopLevel(path) && !optional && today[path]?.version !== version)
    .map(([path, { version }]) => `${path.replace('node_modules/', '')}@${version}`);
}

/**
 * Builds the site of a commit in the git history, with the package versions of its own lock file, and returns the folder.
 * `build` is the shell command that writes that commit's `dist`. The result is kept until the next `npm ci`.
 */
export function buildOldRelease(commit, build) {
  const site = join(CACHE, commit);
  if (existsSync(site)) return site;
  // A whole install would cost twice as much as the build. Node looks for a package in each parent folder in turn, so
  // the source lies in a folder with only the packages that differ, and that lies in one with a link to today's.
  const outer = mkdtempSync(join(tmpdir(), 'lifecanvas-release-'));
  const inner = join(outer, 'inner');
  const source = join(inner, 'source');
  try {
    mkdirSync(source, { recursive: true });
    symlinkSync(resolve('node_modules'), join(outer, 'node_modules'), 'junction');
    const archive = execFileSync('git', ['archive', commit], { maxBuffer: Infinity });
    execFileSync('tar', ['-x'], { cwd: source, input: archive });
    const lacking = packagesLackingFor(source);
    const options = ['--prefix', inner, '--prefer-offline', '--no-audit', '--ignore-scripts', '--legacy-peer-deps'];
    if (lacking.length > 0) execFileSync('npm', ['install', ...options, ...lacking], { cwd: inner });
    execSync(build, { cwd: source });
    // The folder gets its name only once it is whole, so that an interrupted run leaves no half of a release.
    cpSync(join(source, 'dist'), `${site}.partial`, { recursive: true });
    renameSync(`${site}.partial`, site);
  } finally {
    rmSync(outer, { recursive: true, force: true });
  }
  return site;
}
