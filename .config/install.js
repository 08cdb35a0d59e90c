// Installs the locked dependencies unless they are all there already. It runs on a bare clone, so it
// imports nothing but Node.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

// In this one case npm links the command to its temporary clone, deletes the clone and reports success.
const { npm_config_global, npm_config_install_links } = process.env;
if (npm_config_global && !npm_config_install_links && process.cwd().includes('git-clone')) {
  console.error('To install kmeans-live globally from git, add --install-links to the command.');
  process.exit(1);
}

const packagesOf = (lockfile) =>
  existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};

const installed = packagesOf('node_modules/.package-lock.json');
const missing = Object.entries(packagesOf('package-lock.json')).some(
  ([path, { version, optional }]) => path !== '' && !optional && installed[path]?.version !== version,
);

if (missing) {
  console.log('Installing dependencies…');
  // npm hands its settings down, from NODE_ENV=production or a global install from git; these overrule them.
  const here = '--include=dev --global=false --prefix=.';
  // The caller builds, so the prepare script need not.
  execSync(`npm ci ${here} --ignore-scripts --no-audit --no-fund`, { stdio: 'inherit' });
}
