import type { JSX } from 'preact';
import { LIMITS } from '../../data/schemas.ts';
import { setK } from '../../state/commands.ts';
import { createSearch } from '../../state/search.ts';
import { NumberField } from '../controls/NumberField.tsx';
import { words } from '../names.ts';
import { useStore } from '../store.ts';

/** A table is clustered afresh with the new k. Other points wait at their start, unless a run was just watched. */
export function KField(): JSX.Element {
  const store = useStore();
  const change = (k: number): void => {
    if (store.view.panel.value === 'table') void store.part(createSearch).cluster(setK(k));
    else store.restart(setK(k));
  };
  return <NumberField label={words(store).k} value={store.k.value} range={[1, LIMITS.k]} onChange={change} />;
}
