import type { JSX } from 'preact';
import { clusterLetter, clusterName } from '../../data/cluster-name.ts';
import { cssColour, markerOf, type Palette } from '../../stage/palette.ts';

/** How a cluster is shown. The charts take these, and so serve the page and the report alike. */
export interface Badge {
  readonly letter: string;
  /** Its letter, if it has no other. */
  readonly name: string;
  readonly colour: string;
  readonly marker: string;
}

export function badgesOf(k: number, names: readonly string[], palette: Palette): Badge[] {
  return Array.from({ length: k }, (_, label) => ({
    letter: clusterLetter(label),
    name: clusterName(label, names),
    colour: cssColour(palette.clusters[label]),
    marker: markerOf(label),
  }));
}

/** A cluster's marker and letter and, unless `short`, its name. */
export function Tag({ badge, short }: { badge: Badge; short?: boolean }): JSX.Element {
  const named = badge.name !== badge.letter;
  return (
    <span class="tag" title={named ? badge.name : undefined}>
      <svg viewBox="-1.1 -1.1 2.2 2.2" aria-hidden="true">
        <path d={badge.marker} fill={badge.colour} />
      </svg>
      <b>{badge.letter}</b> {named && !short && <span>{badge.name}</span>}
    </span>
  );
}
