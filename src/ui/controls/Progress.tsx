import type { JSX } from 'preact';
import type { Task } from '../../state/task.ts';
import { words } from '../names.ts';
import { useStore } from '../store.ts';
import { Button } from './Button.tsx';

/** A task's progress and the button that cancels it, for as long as it runs. */
export function Progress({ label, task }: { label: string; task: Task }): JSX.Element | null {
  const store = useStore();
  if (task.progress.value === null) return null;
  return (
    <div class="progress">
      <label>
        {label}
        <progress value={task.progress.value} />
      </label>
      <Button label={words(store).cancel} onClick={task.cancel} />
    </div>
  );
}
