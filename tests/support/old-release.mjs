import { execFileSync, execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const CACHE = 'node_modules/.cache/old-releases';

/**
 * Builds the site of a commit in the git history, with the packages of its own lock file, and returns the folder.
 * `build` is the shell command that writes that commit's `dist`. The result is kept until the next `npm ci`.
 */
export function buildOldRelease(commit, build) {
  const site = join(CACHE, commit);
  if (existsSync(site)) return site;
  const folder = mkdtempSync(join(tmpdir(), 'lifecanvas-release-'));
  try {
    const archive = execFileSync('git', ['archive', commit], { maxBuffer: Infinity });
    execFileSync('tar', ['-x'], { cwd: folder, input: archive });
    // From a copy of today's packages, npm only has to replace those that the commit's lock file has otherwise.
    const filter = (path) => !/node_modules[\\/]\.(?:cache|vite)/.test(path);
    cpSync('node_modules', join(folder, 'node_modules'), { recursive: true, verbatimSymlinks: true, filter });
    execSync(`npm install --prefer-offline --no-audit --ignore-scripts && ${build}`, { cwd: folder });
    // The folder gets its name only once it is whole, so that an interrupted run leaves no half of a release.
    cpSync(join(folder, 'dist'), `${site}.partial`, { recursive: true });
    renameSync(`${site}.partial`, site);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  return site;
}
