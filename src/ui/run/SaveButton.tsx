import type { JSX } from 'preact';
import { writeSavedWork } from '../../state/saved-work.ts';
import { createSearch } from '../../state/search.ts';
import type { Store } from '../../state/store.ts';
import type { Task } from '../../state/task.ts';
import { Button } from '../controls/Button.tsx';
import { saveFile } from '../download.ts';
import { defineText } from '../language.ts';
import { useStore } from '../store.ts';

const text = defineText(
  { save: 'Save work', hint: 'One .kmeans file that opens all of this again' },
  { save: '作業を保存', hint: 'いまの状態をそのまま開き直せる .kmeans ファイル' },
);

function createSaving(store: Store): Task {
  return store.task();
}

export function SaveButton({ primary }: { primary?: boolean }): JSX.Element {
  const store = useStore();
  const task = store.part(createSaving);
  const save = (): void =>
    void task.run(async () => {
      // A search under way is about to change the result.
      await store.part(createSearch).task.idle();
      const [snapshot, { fileStem }] = [store.snapshot(), store.traits.value];
      saveFile(await writeSavedWork(snapshot), `${fileStem}.kmeans`);
      store.markKept(snapshot.document);
    });
  return (
    <Button
      kind={primary ? 'primary' : undefined}
      icon="download"
      label={text(store).save}
      hint={text(store).hint}
      unavailable={task.running || store.source.value.kind === 'absent'}
      onClick={save}
    />
  );
}
