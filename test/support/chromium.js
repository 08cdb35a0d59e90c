import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { chromium } from '@playwright/test';
import which from 'which';

const CANDIDATES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  chromium.executablePath(),
];

const FLAGS = [
  // Lets the benchmark's WebGL peer run in software where there is no GPU.
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

const locate = (name) => which.sync(name, { nothrow: true });

function findInstalled() {
  const named = process.env.CHROME_PATH;
  if (!named) return CANDIDATES.map(locate).find(Boolean);
  const path = locate(named);
  if (!path) throw new Error(`CHROME_PATH is "${named}", but there is no such program.`);
  return path;
}

function run(command, ...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { stdio: 'inherit', env }).status === 0;
}

function install() {
  if (process.getuid?.() === 0 && locate('apt-get')) {
    console.log('No Chrome or Chromium found: installing the chromium package with apt.');
    run('apt-get', 'update');
    run('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium');
  } else {
    console.log("No Chrome or Chromium found: downloading Playwright's Chromium.");
    const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
    run(process.execPath, playwright, 'install', '--no-shell', 'chromium');
  }
  const path = findInstalled();
  if (!path)
    throw new Error('Could not get Chromium. Install Chrome or Chromium, or name one in CHROME_PATH.');
  return path;
}

/** Playwright's launch options for the machine's Chrome or Chromium, which is installed first if missing. */
export function launchOptions(extraFlags = []) {
  return { executablePath: findInstalled() ?? install(), args: [...FLAGS, ...extraFlags] };
}
