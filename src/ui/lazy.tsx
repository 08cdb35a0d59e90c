import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import { ProblemError } from '../data/problem.ts';
import { report } from '../state/problems.ts';

/** A component whose code is fetched when it is first shown, so that it does not delay the first picture. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | null>(null);
  return (props) => {
    useEffect(() => {
      load().then(
        (component) => {
          loaded.value = component;
        },
        () => report(new ProblemError('notLoaded')),
      );
    }, []);
    const Loaded = loaded.value;
    return Loaded && <Loaded {...props} />;
  };
}
