import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { ProblemError } from '../../data/problem.ts';
import { report } from '../../state/problems.ts';
import { settings } from '../../state/settings.ts';
import { lazy } from '../lazy.tsx';

const RowCard = lazy(async () => (await import('./RowCard.tsx')).RowCard);
const DropHint = lazy(async () => (await import('./Opening.tsx')).DropHint);

const dragging = signal(false);

/** The reader is fetched on first use, along with the words for what can go wrong in it. */
function withReader(use: (reader: typeof import('../../state/table/reading.ts')) => unknown): void {
  Promise.all([import('../../state/table/reading.ts'), import('./problem-text.ts')])
    .then(
      ([reader]) => use(reader),
      () => report(new ProblemError('notLoaded')),
    )
    .catch(report);
}

function carriesFiles(event: DragEvent): boolean {
  return !settings.embed.value && (event.dataTransfer?.types.includes('Files') ?? false);
}

function onPaste({ target, clipboardData }: ClipboardEvent): void {
  const typing = target instanceof Element && target.closest('input[type="text"], textarea');
  if (typing || settings.embed.value || !clipboardData) return;
  // Cells copied from a spreadsheet come with a picture of themselves.
  const file = [...clipboardData.files].find(({ type }) => !type.startsWith('image/'));
  const text = clipboardData.getData('text/plain');
  withReader((reader) => (file ? reader.openTable(file, file.name) : reader.openPasted(text)));
}

/** Takes a table that is dropped or pasted anywhere on the page, and supplies Iris when a link names it. */
export function followTables(): void {
  addEventListener('dragover', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    dragging.value = true;
  });
  addEventListener('dragleave', (event) => {
    if (!event.relatedTarget) dragging.value = false;
  });
  addEventListener('drop', (event) => {
    dragging.value = false;
    if (!carriesFiles(event)) return;
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) withReader((reader) => reader.openTable(file, file.name));
  });
  addEventListener('paste', onPaste);
  effect(() => {
    if (settings.data.value !== 'iris' || settings.table.value) return;
    // Read so that a second link, with other columns, starts over.
    settings.use.value;
    const controller = new AbortController();
    withReader((reader) => reader.supplyIris(controller.signal));
    return () => controller.abort();
  });
}

export function TableOverlay(): JSX.Element | null {
  if (dragging.value) return <DropHint />;
  return settings.table.value && <RowCard source={settings.table.value} />;
}
