import { batch, signal } from '@preact/signals';
import { readLink, writeLink } from './link.ts';
import { playing } from './playback.ts';
import { clearProblems } from './problems.ts';
import { change, type Settings, snapshot } from './settings.ts';
import { recall, store } from './storage.ts';

const MOST_UNDOS = 100;

const replacedBeforeReload = recall('replaced');

/** Earlier settings, latest last. */
export const undoable = signal<readonly Settings[]>(
  replacedBeforeReload ? [readLink(replacedBeforeReload).settings] : [],
);

/** Whether the last change took away hand-made work, so that the page offers it back. */
export const replacedWork = signal(false);

/** Makes the present settings something that Undo returns to. */
export function remember(): void {
  undoable.value = [...undoable.value.slice(1 - MOST_UNDOS), snapshot()];
  replacedWork.value = false;
}

/** The settings that hold what a user has made. */
const WORK = ['strokes', 'points', 'centroids', 'edits', 'compareEdits'] as const;

const prepared = new WeakSet<object>();

/** Marks a lesson's points and centroids as nobody's work, so that leaving them calls for no Undo. */
export function markPrepared(lesson: Settings): void {
  for (const key of WORK) prepared.add(lesson[key]);
}

function losesWork(before: Settings, after: Settings): boolean {
  const searchedOnly = before.edits.every(({ kind }) => kind === 'best');
  const made = WORK.filter(
    (key) => before[key].length > 0 && !prepared.has(before[key]) && !(key === 'edits' && searchedOnly),
  );
  return (
    (before.data === 'file' && before.table !== null && before.table.blob !== after.table?.blob) ||
    made.some((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]))
  );
}

/** Changes settings. If that takes away anything drawn, typed, placed or imported, it can be undone. */
export function replace(patch: Partial<Settings>): void {
  const before = snapshot();
  batch(() => {
    clearProblems();
    replacedWork.value = false;
    if (losesWork(before, { ...before, ...patch })) {
      remember();
      replacedWork.value = true;
      if (before.data !== 'file') store('replaced', writeLink(before));
    }
    change(patch);
  });
}

export function undo(): void {
  const earlier = undoable.value.at(-1);
  if (!earlier) return;
  const { lang, embed } = snapshot();
  batch(() => {
    undoable.value = undoable.value.slice(0, -1);
    replacedWork.value = false;
    playing.value = false;
    clearProblems();
    change({ ...earlier, lang, embed });
  });
  if (recall('replaced') === writeLink(earlier)) store('replaced', '');
}
