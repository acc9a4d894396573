// Firefox and WebKit behind one small interface. `press` takes keys to hold together, and `blindTo` is what a driver misses.
import { spawn } from 'node:child_process';
import { createServer } from 'node:net';
import puppeteer from 'puppeteer-core';
import { onPath } from '../support/chromium.mjs';

const QUIET_FIREFOX = {
  'app.update.enabled': false,
  'app.normandy.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'toolkit.telemetry.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'browser.region.update.enabled': false,
  'browser.safebrowsing.provider.mozilla.updateURL': '',
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
};

const WEBDRIVER_KEYS = {
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Escape: '\uE00C',
  ArrowLeft: '\uE012',
  ArrowDown: '\uE015',
};

function required(...names) {
  const path = onPath(...names);
  if (!path)
    throw new Error(`${names[0]} was not found. On Debian: apt-get install firefox-esr webkit2gtk-driver xvfb`);
  return path;
}

export async function firefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: required('firefox-esr', 'firefox'),
    extraPrefsFirefox: QUIET_FIREFOX,
  });
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  const logged = [];
  page.on('console', (message) => ['error', 'warn'].includes(message.type()) && logged.push(message.text()));
  page.on('pageerror', (error) => logged.push(String(error)));
  return {
    version: await browser.version(),
    blindTo: "the browser's own warnings",
    takeLogged: () => logged.splice(0),
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    },
    async press(...keys) {
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.toReversed()) await page.keyboard.up(key);
    },
    upload: async (selector, path) => (await page.$(selector)).uploadFile(path),
    reload: () => page.reload(),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export async function eventually(check, limitMs = 20_000) {
  for (const deadline = Date.now() + limitMs; ; await new Promise((resolve) => setTimeout(resolve, 100))) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export async function webkit() {
  const port = await freePort();
  // In the C locale, WebKit's Intl rejects the page's own language.
  const options = { detached: true, stdio: 'ignore', env: { ...process.env, LANG: 'en_US.UTF-8' } };
  const driver = spawn(
    required('xvfb-run'),
    ['-a', '-s', '-screen 0 1400x1000x24', required('WebKitWebDriver'), `--port=${port}`],
    options,
  );
  const stop = () => process.kill(-driver.pid);
  const send = async (path, body, method = body ? 'POST' : 'GET') => {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  const { sessionId, capabilities } = await eventually(() => send('/session', { capabilities: {} })).catch((error) => {
    stop();
    throw error;
  });
  const call = (path, ...rest) => send(`/session/${sessionId}${path}`, ...rest);
  const act = (type, actions) => call('/actions', { actions: [{ type, id: type, actions }] });
  const moveTo = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  // The window is taller than its page, by the toolbar.
  await call('/window/rect', { width: 1280, height: 838 }).catch((error) => {
    stop();
    throw error;
  });
  const keyAction = (type) => (key) => ({ type, value: WEBDRIVER_KEYS[key] ?? key });
  return {
    version: `${capabilities.browserName}/${capabilities.browserVersion}`,
    blindTo: "the browser's own warnings, and what workers log or leave rejected",
    takeLogged: () => [],
    open: (url) => call('/url', { url }),
    evaluate: (expression) => call('/execute/sync', { script: `return ${expression}`, args: [] }),
    drag: (from, to) =>
      act('pointer', [moveTo(from), { type: 'pointerDown', button: 0 }, moveTo(to), { type: 'pointerUp', button: 0 }]),
    press: (...keys) => act('key', [...keys.map(keyAction('keyDown')), ...keys.toReversed().map(keyAction('keyUp'))]),
    async upload(selector, text) {
      const input = await call('/element', { using: 'css selector', value: selector });
      await call(`/element/${String(Object.values(input)[0])}/value`, { text });
    },
    reload: () => call('/refresh', {}),
    screenshot: async () => Buffer.from(await call('/screenshot'), 'base64'),
    close: () => call('', undefined, 'DELETE').finally(stop),
  };
}
