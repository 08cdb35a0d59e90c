import { spawnSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { options } from './report.js';

console.log(`\n${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}`);

// A process for each part, so that none inherits another's heap or compiled code.
for (const part of options.parts) {
  const script = fileURLToPath(new URL(`${part}.js`, import.meta.url));
  const { status } = spawnSync(process.execPath, ['--expose-gc', script, ...process.argv.slice(2)], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
