import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

// The headless shell comes first: it builds no browser window for each test, which halves the suite's time.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export const onPath = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

const find = () =>
  [process.env.CHROMIUM, onPath(...NAMES), chromium.executablePath(), ...USUAL_PLACES].find(
    (path) => path && existsSync(path),
  );

/** A Chromium's path. If there is none it installs one: from apt where it may, and otherwise Playwright's. */
export function ensureChromium() {
  if (!find() && process.getuid?.() === 0 && onPath('apt-get')) {
    const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
    execFileSync('apt-get', ['update', '-qq'], options);
    for (const name of ['chromium-headless-shell', 'chromium'])
      if (!find()) spawnSync('apt-get', ['install', '-y', '-qq', name, 'fonts-liberation'], options);
  }
  if (!find())
    execFileSync('npx', ['playwright', 'install', 'chromium'], {
      stdio: 'inherit',
      shell: process.platform === 'win32',
    });
  return find();
}

export const launchOptions = (...args) => ({
  executablePath: ensureChromium(),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic', ...args],
});
