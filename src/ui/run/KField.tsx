import type { JSX } from 'preact';
import { LIMITS } from '../../data/schemas.ts';
import { setK } from '../../state/commands.ts';
import { createSearch } from '../../state/search.ts';
import type { Store } from '../../state/store.ts';
import { NumberField } from '../controls/NumberField.tsx';
import { words } from '../names.ts';
import { useStore } from '../store.ts';

/** A table is clustered afresh with the new k. Other points wait at their start, unless a run was just watched. */
export function changeK(store: Store, k: number): void {
  if ('standardise' in store.source.value) void store.part(createSearch).cluster(setK(k));
  else store.restart(setK(k));
}

export function KField(): JSX.Element {
  const store = useStore();
  const change = (k: number): void => changeK(store, k);
  return <NumberField label={words(store).k} value={store.k.value} range={[1, LIMITS.k]} onChange={change} />;
}
