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

const read = (file) => JSON.parse(readFileSync(file, 'utf8'));

// The range in package.json's engines. On any other Node, npm silently leaves out the bundler's native part.
const [major, minor] = process.versions.node.split('.').map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(
    `K-Means Live needs Node 20.19 or a later 20, or Node 22.12 or later, but this is ${process.versions.node}.\n` +
      'Get a newer one from https://nodejs.org, and run the same command again.',
  );
  process.exit(1);
}

const { packages } = read('package-lock.json');

const isInstalled = (path) =>
  existsSync(`${path}/package.json`) && read(`${path}/package.json`).version === packages[path].version;

/** A tool's native part is one of its optional dependencies. An install by another Node or system can lack it. */
function hasNativePart({ optionalDependencies = {} }) {
  const parts = Object.keys(optionalDependencies)
    .map((name) => `node_modules/${name}`)
    .filter(
      (path) => packages[path]?.os?.includes(process.platform) && packages[path].cpu?.includes(process.arch),
    );
  return parts.length === 0 || parts.some(isInstalled);
}

const complete =
  // npm writes this last, so an interrupted install lacks it.
  existsSync('node_modules/.package-lock.json') &&
  Object.entries(packages).every(
    ([path, entry]) => path === '' || entry.optional || (isInstalled(path) && hasNativePart(entry)),
  );

if (!complete) {
  console.log('Installing dependencies…');
  // npm hands its settings down, from NODE_ENV=production or a global install from git; these overrule them.
  const here = '--include=dev --include=optional --global=false --prefix=.';
  // The caller builds, so the prepare script need not.
  execSync(`npm ci ${here} --ignore-scripts --no-audit --no-fund`, { stdio: 'inherit' });
}
