import { createContext } from 'preact';
import { useContext, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Store } from '../state/store.ts';
import type { Progress } from '../state/task.ts';

export const StoreContext = createContext<Store | null>(null);

export function useStore(): Store {
  return useContext(StoreContext) as Store;
}

/**
 * The latest result of a workflow, which runs again when `inputs` change and is cancelled when the component
 * goes. A null workflow asks nothing. The last result stays until there is a new one.
 */
export function useResult<Result>(
  workflow: ((progress: Progress) => Promise<Result>) | null,
  inputs: readonly unknown[],
): Result | undefined {
  const store = useStore();
  const task = useMemo(() => store.task(), [store]);
  const [result, setResult] = useState<Result>();
  useLayoutEffect(() => {
    if (workflow) void task.run(workflow).then((found) => found === undefined || setResult(() => found));
    return task.cancel;
  }, [workflow === null, ...inputs]);
  return result;
}
