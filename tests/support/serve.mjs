import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';

export const STRICT_CSP =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; manifest-src 'self'";

export const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

/** Serves a folder on a free loopback port, until `deploy` names another. With `spa`, a path that names no file gets index.html. */
export async function serve(folder, { base = '/', csp, headers = {}, spa = false, rewrite = (_, body) => body } = {}) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const relative = normalize(`/${pathname.slice(base.length)}`);
    const file = relative.length === 1 || (spa && !extname(relative)) ? 'index.html' : relative.slice(1);
    const reading = pathname.startsWith(base)
      ? readFile(join(folder, file))
      : Promise.reject(new Error('outside the base'));
    reading.then(
      (body) => {
        response.writeHead(200, {
          'Content-Type': TYPES[extname(file)] ?? 'text/plain',
          ...headers,
          ...(csp && { 'Content-Security-Policy': csp }),
        });
        response.end(rewrite(file, body));
      },
      () => response.writeHead(404).end(),
    );
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    deploy: (next) => void (folder = next),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
