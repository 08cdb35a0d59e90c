import { batch, type Signal, signal } from '@preact/signals';
import { isByHand } from '../worker/request.ts';
import { readLink, writeLink } from './link.ts';
import { clearProblems } from './problems.ts';
import { change, playing, type Settings, snapshot } from './settings.ts';
import { recall, store } from './storage.ts';

const MOST_UNDOS = 100;

const replacedBeforeReload = recall('replaced');

/** Earlier settings, latest last. */
export const undoable = signal<readonly Settings[]>(
  replacedBeforeReload ? [readLink(replacedBeforeReload).settings] : [],
);

/** What Undo has taken back, latest last. */
export const redoable = signal<readonly Settings[]>([]);

/** Whether the last change took away hand-made work, so that the page offers it back. */
export const replacedWork = signal(false);

/** Makes the present settings something that Undo returns to. */
export function remember(): void {
  undoable.value = [...undoable.value.slice(1 - MOST_UNDOS), snapshot()];
  redoable.value = [];
  replacedWork.value = false;
}

/** The settings that hold what a user has made. */
const WORK = ['strokes', 'points', 'centroids', 'edits', 'compareEdits'] as const;

const prepared = new WeakSet<object>();

/** Marks points or centroids from a lesson or a search as nobody's work, so that leaving them calls for no Undo. */
export function markPrepared(some: Partial<Settings>): void {
  for (const key of WORK) if (some[key]) prepared.add(some[key]);
}

function losesWork(before: Settings, after: Settings): boolean {
  const searchedOnly = !before.edits.some(isByHand);
  const made = WORK.filter(
    (key) => before[key].length > 0 && !prepared.has(before[key]) && !(key === 'edits' && searchedOnly),
  );
  return (
    (before.data === 'file' && before.table !== null && before.table.blob !== after.table?.blob) ||
    made.some((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]))
  );
}

/** Keeps work that is about to leave the screen, so that Undo brings it back even after a reload. */
function keepAcrossReload(work: Settings): void {
  if (work.data !== 'file') store('replaced', writeLink(work));
}

/** Changes settings. If that takes away anything drawn, typed, placed or imported, it can be undone. */
export function replace(patch: Partial<Settings>): void {
  const before = snapshot();
  const loses = losesWork(before, { ...before, ...patch });
  batch(() => {
    clearProblems();
    // Once there is something to undo, every change is remembered, so that Undo never skips over one.
    if (loses || undoable.value.length > 0) remember();
    if (loses && (before.lesson === null || before.strokes.length > 0)) keepAcrossReload(before);
    replacedWork.value = loses && before.lesson === null;
    change(patch);
  });
}

/** Goes to the last settings of one list, and leaves the present ones on the other. */
function travel(from: Signal<readonly Settings[]>, to: Signal<readonly Settings[]>): void {
  const there = from.value.at(-1);
  if (!there) return;
  const here = snapshot();
  if (recall('replaced') === writeLink(there)) {
    store('replaced', '');
    if (losesWork(here, there)) keepAcrossReload(here);
  }
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, here];
    replacedWork.value = false;
    playing.value = false;
    clearProblems();
    change({ ...there, lang: here.lang, embed: here.embed });
  });
}

export function undo(): void {
  travel(undoable, redoable);
}

export function redo(): void {
  travel(redoable, undoable);
}
