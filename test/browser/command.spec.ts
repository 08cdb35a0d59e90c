import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';

const COMMAND = fileURLToPath(new URL('../../lib/cli.js', import.meta.url));

const run = (...args: string[]) =>
  spawnSync(process.execPath, [COMMAND, '--no-open', ...args], { encoding: 'utf8', timeout: 20_000 });

test('the command serves the page on 127.0.0.1, and says so when its port is taken', async ({ page }) => {
  const server = spawn(process.execPath, [COMMAND, '--no-open', '--port', '0']);
  try {
    const [output] = await once(server.stdout, 'data');
    const [url, port] = String(output).match(/http:\/\/127\.0\.0\.1:(\d+)\//);
    await page.goto(`${url}#seed=1&step=end`);
    await expect(page.getByRole('status')).toHaveText('Converged after 20 iterations');
    expect(run('--port', port)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Port ${port} is already in use`),
    });
  } finally {
    server.kill();
  }
});

test('the command names a bad port or option', () => {
  for (const port of ['abc', '65536', '80.5', '']) {
    expect(run('--port', port)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`but got "${port}"`),
    });
  }
  expect(run('--prot')).toMatchObject({ status: 1, stderr: expect.stringContaining('--prot') });
});
