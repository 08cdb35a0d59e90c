import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';

const SCRIPT = fileURLToPath(new URL('../../.config/install.js', import.meta.url));

const PACKAGES = {
  '': {},
  'node_modules/tool': { version: '1.0.0', optionalDependencies: { here: '1.0.0', elsewhere: '1.0.0' } },
  'node_modules/here': { version: '1.0.0', optional: true, os: [process.platform], cpu: [process.arch] },
  'node_modules/elsewhere': { version: '1.0.0', optional: true, os: ['plan9'], cpu: [process.arch] },
};

/** Runs the script in a small project, with an npm that only says that it was called. */
function install(installed, node = '22.12.0') {
  const folder = mkdtempSync(join(tmpdir(), 'kmeans-install-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const write = (path, text) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: 0o755 });
  };
  write('package-lock.json', JSON.stringify({ packages: PACKAGES }));
  write('node_modules/.package-lock.json', '{}');
  for (const [name, version] of Object.entries(installed))
    write(`node_modules/${name}/package.json`, JSON.stringify({ version }));
  write('bin/npm', '#!/bin/sh\necho npm "$@"');
  write('bin/npm.cmd', '@echo npm %*');
  write('version.cjs', `Object.defineProperty(process.versions, 'node', { value: '${node}' });`);
  const env = { PATH: join(folder, 'bin') + delimiter + process.env.PATH };
  const { status, stdout, stderr } = spawnSync(process.execPath, ['-r', './version.cjs', SCRIPT], {
    cwd: folder,
    env,
    encoding: 'utf8',
  });
  return { status, stderr, installs: stdout.includes('npm ci') };
}

test.each([
  ['nothing is missing', { tool: '1.0.0', here: '1.0.0' }, false],
  ['a package is outdated', { tool: '0.9.0', here: '1.0.0' }, true],
  ['a package is gone', { here: '1.0.0' }, true],
  ['the native part was left out', { tool: '1.0.0' }, true],
  ['the native part is another system’s', { tool: '1.0.0', elsewhere: '1.0.0' }, true],
])('the install is repaired only if it must be: %s', (_, installed, installs) => {
  expect(install(installed)).toMatchObject({ status: 0, installs });
});

test('a Node outside the range is told so, and nothing is installed', () => {
  for (const node of ['18.20.8', '20.18.3', '21.7.3', '22.11.0']) {
    expect(install({}, node)).toEqual({
      status: 1,
      stderr: expect.stringContaining(`this is ${node}`),
      installs: false,
    });
  }
  for (const node of ['20.19.0', '22.12.0', '23.0.0', '26.1.0'])
    expect(install({}, node).installs).toBe(true);
});
