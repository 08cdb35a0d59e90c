import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { launchOptions } from './chromium.js';

/** The built site under test: `dist/`, unless SITE_DIR names another folder. */
export const SITE_DIR = resolve(
  process.env.SITE_DIR ?? fileURLToPath(new URL('../../dist', import.meta.url)),
);

// Not the root, so that an absolute path in the build fails here as it would on a project's Pages site.
const BASE_PATH = '/course/k-means/';

/** Serves the built site on a free port of 127.0.0.1. */
export async function serveSite() {
  if (!existsSync(join(SITE_DIR, 'index.html'))) {
    throw new Error(`There is no built site in ${SITE_DIR}. Run "npm run build" first.`);
  }
  const files = sirv(SITE_DIR, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(BASE_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(BASE_PATH.length - 1);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${BASE_PATH}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** For benchmarks and scripts: the site, served, and the browser that the tests use. */
export async function launchSite(extraFlags = []) {
  const site = await serveSite();
  const browser = await chromium.launch(launchOptions(extraFlags));
  return {
    url: site.url,
    browser,
    async close() {
      await browser.close();
      site.close();
    },
  };
}
