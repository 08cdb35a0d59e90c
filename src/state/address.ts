import { batch, effect, untracked } from '@preact/signals';
import { freshSeed } from './actions.ts';
import { readLink, writeLink } from './link.ts';
import { prefersStillness } from './media.ts';
import { place } from './playback.ts';
import { problems } from './problems.ts';
import { change, DEFAULTS, playing, type Settings, snapshot } from './settings.ts';
import { replace } from './undo.ts';

/** Milliseconds between writes. Browsers refuse more than about ten a second. */
const WRITE_PERIOD = { paused: 120, playing: 500 };

/** The settings as a link should hold them. */
export function linkSettings(): Settings {
  return { ...snapshot(), step: place.value };
}

function open(hash: string, apply: (settings: Settings) => void): void {
  const bare = hash.length <= 1;
  const link = bare ? { settings: { ...DEFAULTS, seed: freshSeed() }, problems: [] } : readLink(hash);
  batch(() => {
    apply({ ...link.settings, ...(link.settings.data === 'file' && { panel: 'table' }) });
    problems.value = link.problems;
    playing.value = bare && !prefersStillness.value;
  });
}

/** Opens what the address names, now and whenever it is edited, and keeps it naming what is on screen. */
export function followAddress(): void {
  let seen = location.hash;
  open(seen, change);
  addEventListener('hashchange', () => {
    seen = location.hash;
    open(seen, replace);
  });

  let written = -Infinity;
  const write = (): void => {
    // An edit by hand whose event is still on its way must not be overwritten.
    if (location.hash !== seen) return;
    const hash = writeLink(untracked(linkSettings));
    if (hash === seen) return;
    written = performance.now();
    history.replaceState(null, '', new URL(hash, location.href));
    seen = location.hash;
  };
  effect(() => {
    linkSettings();
    const wait = written + WRITE_PERIOD[playing.value ? 'playing' : 'paused'] - performance.now();
    const timer = setTimeout(write, wait);
    return () => clearTimeout(timer);
  });
}
