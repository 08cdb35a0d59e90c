import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { ProblemError } from '../data/problem.ts';
import { report } from '../state/problems.ts';

export type Lazy<Props = object> = FunctionComponent<Props & { readonly onShown?: () => void }>;

/** A component whose code is fetched when it is first shown, so that it does not delay the first picture. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): Lazy<Props> {
  const loaded = signal<FunctionComponent<Props> | null>(null);
  return (props) => {
    const Loaded = loaded.value;
    useLayoutEffect(() => {
      if (Loaded) return props.onShown?.();
      load().then(
        (component) => {
          loaded.value = component;
        },
        () => report(new ProblemError('notLoaded')),
      );
    }, [Loaded]);
    return Loaded && <Loaded {...props} />;
  };
}
