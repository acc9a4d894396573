// The packed package, installed with nothing else.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { installPackage } from '../support/host.mjs';

test.describe.configure({ mode: 'default', timeout: 180_000 });

let installed;

function run(program, args, input?) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd: installed.folder, encoding: 'utf8', input });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

test.beforeAll(() => {
  test.setTimeout(180_000);
  installed = installPackage();
});

test.afterAll(() => rmSync(installed.folder, { recursive: true, force: true }));

test('its command runs, and React is not installed for it', () => {
  const modules = join(installed.folder, 'node_modules');
  expect(run(join(modules, '.bin/lifecanvas'), ['run', '--generations', '1103'], 'b2o$2o$bo!')).toBe('1103 116\n');
  expect(readdirSync(modules).filter((name) => name.includes('react'))).toEqual([]);
});

test('it has every file that its README and its docs link to', () => {
  const root = join(installed.folder, 'node_modules/lifecanvas');
  const pages = new Set([join(root, 'README.md')]);
  for (const page of pages) {
    for (const [, target] of readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]+)/g)) {
      const path = join(dirname(page), target);
      expect(existsSync(path), `${target} in ${page}`).toBe(true);
      if (path.endsWith('.md')) pages.add(path);
    }
  }
  expect(pages.size).toBeGreaterThan(15);
});

test('it passes publint and arethetypeswrong', () => {
  run(resolve('node_modules/.bin/publint'), ['run', '--strict', installed.tarball]);
  run(resolve('node_modules/.bin/attw'), [installed.tarball, '--config-path', resolve('.attw.json')]);
});
