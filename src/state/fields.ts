import { batch, type ReadonlySignal, signal } from '@preact/signals';

/** A record with a signal for each field, so that a change redoes only what depends on that field. */
export type Fields<Values> = { readonly [Key in keyof Values]: ReadonlySignal<Values[Key]> } & {
  set(patch: Partial<Values>): void;
  all(): Values;
};

export function createFields<Values extends object>(initial: Values): Fields<Values> {
  const signals = Object.fromEntries(Object.entries(initial).map(([key, value]) => [key, signal(value)]));
  return {
    ...signals,
    set: (patch: Partial<Values>) =>
      batch(() => {
        for (const [key, value] of Object.entries(patch)) signals[key].value = value;
      }),
    all: () => Object.fromEntries(Object.entries(signals).map(([key, { value }]) => [key, value])),
  } as Fields<Values>;
}
