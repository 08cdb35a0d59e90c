#!/usr/bin/env node
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import open from 'open';
import sirv from 'sirv';

const HOST = '127.0.0.1';
/** The same port every time where possible, so that bookmarked runs keep working. */
const USUAL_PORT = 4173;
const ANY_PORT = 0;

const HELP = `Usage: kmeans-live [--port N] [--no-open]

Serves K-Means Live on ${HOST} and opens it in your browser.

  --port N    the port, or 0 for any free one (default: ${USUAL_PORT} if it is free)
  --no-open   do not open the browser
  -h, --help  show this help`;

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Error(`The port must be a whole number from 0 to 65535, but got "${text}".`);
}

function serve(folder: string): Server {
  const files = sirv(folder, { etag: true, maxAge: 0 });
  return createServer((request, response) => {
    // The page asks for no ranges, and a server may answer any with the whole file. sirv throws on some.
    request.headers.range = undefined;
    // sirv leaves a failed read unhandled, as when a new build has removed the file.
    response.on('pipe', (file) => file.on('error', () => response.destroy()));
    files(request, response);
  });
}

async function listen(server: Server, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, HOST), 'listening');
  } catch (error) {
    if (port === undefined) return listen(server, ANY_PORT);
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'is already in use' : `cannot be used (${message})`;
    throw new Error(`Port ${port} ${cause}. Choose another with --port.`);
  }
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      port: { type: 'string' },
      'no-open': { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(HELP);

  const server = serve(fileURLToPath(new URL('../dist', import.meta.url)));
  await listen(server, values.port === undefined ? undefined : parsePort(values.port));
  const url = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  console.log(`K-Means Live is at ${url}\nPress Ctrl+C to stop.`);
  if (!values['no-open']) await open(url).catch(() => console.log('Open that address in your browser.'));
}

main().catch((error: Error) => {
  console.error(`kmeans-live: ${error.message}\nSee kmeans-live --help.`);
  process.exitCode = 1;
});
