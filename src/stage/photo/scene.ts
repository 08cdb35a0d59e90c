import { colourAt } from '../../data/photo/bitmap.ts';
import type { Preview } from '../../data/photo/preview.ts';
import type { DrawnData } from '../../worker/frame.ts';
import type { Size } from '../camera.ts';
import type { OwnColours } from '../scene.ts';

/** CSS pixels between the photos of two compared runs. */
const GAP = 8;

export interface LitCluster {
  readonly pane: number;
  readonly cluster: number;
}

/** What is drawn beside a photo's cloud of colours. */
export interface PhotoScene {
  readonly preview: Preview;
  /** The share of the width, from the left, that shows the photo as it was. */
  readonly divider: number;
  readonly captions: { readonly before: string; after(k: number): string };
  readonly lit?: LitCluster | null;
}

/** Where a pane's photo lies within the room that all of them have. */
export function photoArea(
  room: Size,
  { width, height }: Size,
  pane: number,
  panes: number,
): Size & { readonly x: number } {
  const across = Math.max(1, Math.floor((room.width - (panes - 1) * GAP) / panes));
  const down = Math.max(1, Math.min(room.height, Math.round((across * height) / width)));
  return { x: pane * (across + GAP), width: across, height: down };
}

/** Points and centroids in the RGB cube each have the colour of their place. */
export function ownColours({ space }: DrawnData): OwnColours {
  const at = (values: ArrayLike<number>, row: number): number =>
    colourAt(values[3 * row], values[3 * row + 1], values[3 * row + 2]);
  const coordinates = space?.coordinates ?? [];
  return { ofCentroid: at, ofPoint: (row) => at(coordinates, row) };
}
