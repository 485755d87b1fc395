import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { packagePath } from '../base/paths.js';

/** Serves the screen and a finished run to this machine alone, until it is stopped, and opens a browser there. */
export async function watchRun(saved: string): Promise<void> {
  const screen = sirv(packagePath('dist/screen'));
  const server = createServer((request, response) => {
    if (!request.headers.host?.match(/^(127\.0\.0\.1|localhost):\d+$/)) response.writeHead(403).end();
    else if (request.url === '/run.json') response.writeHead(200, { 'Content-Type': 'application/json' }).end(saved);
    else screen(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/#mice/run:latest`;
  console.error(`Watch it at ${url} (Ctrl-C ends this).`);
  const opener = process.env.BROWSER || (process.platform === 'darwin' ? 'open' : 'xdg-open');
  // With no browser, the address is enough.
  spawn(opener, [url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}
