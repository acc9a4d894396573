import { spawn } from 'node:child_process';

/** Starts Vite's dev server on a free loopback port. */
export async function devServer() {
  const child = spawn(process.execPath, ['node_modules/vite/bin/vite.js', '--host', '127.0.0.1', '--port', '0'], {
    env: { ...process.env, NO_COLOR: '1', FORCE_COLOR: undefined },
  });
  const url = await new Promise((found) =>
    child.stdout.on('data', (text) => /http:\S+/.test(text) && found(/http:\S+/.exec(text)[0])),
  );
  return { url, close: () => child.kill() };
}
