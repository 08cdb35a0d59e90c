import type { JSX } from 'preact';
import { cssColour, MARKERS, markerOf, paletteOf } from '../../stage/palette.ts';
import { nameOfCluster } from '../names.ts';
import { useStore } from '../store.ts';

/** A cluster's name, beside its marker as the stage draws it. */
export function ClusterTag({ label, run }: { label: number; run?: number }): JSX.Element {
  const store = useStore();
  const colour = cssColour(paletteOf(store.look.value, store.surroundings.prefersDark.value).clusters[label]);
  return (
    <span class="cluster-tag">
      <svg viewBox="-1.1 -1.1 2.2 2.2" aria-hidden="true">
        <path d={store.look.value === 'original' ? MARKERS[2] : markerOf(label)} fill={colour} />
      </svg>
      {nameOfCluster(store, label, run)}
    </span>
  );
}
