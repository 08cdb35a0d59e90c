import type { PaneState } from '../pane-state.ts';
import { type Pixels, toPixel } from '../pixels.ts';
import type { Sheet } from '../sheet.ts';
import { CIRCLE, stampOf } from '../stamps.ts';
import { paintDistance, penOf, placeOf } from './lines.ts';

/** With more centroids than this, only the picked point's line to the nearest is drawn. */
const MOST_DISTANCE_LINES = 12;

/** A ring around the picked point, and its distances to the centroids. */
export function paintPickedPoint(pixels: Pixels, pane: PaneState): void {
  const { scene, frame, palette } = pane;
  if (frame.working?.kind !== 'point') return;
  const { row, nearest, distances } = frame.working;
  if (distances.length <= MOST_DISTANCE_LINES) {
    const faint = penOf(pixels, palette.ink, 1, 0.45);
    for (const cluster of distances.keys()) paintDistance(pixels, pane, row, cluster, faint);
  }
  paintDistance(pixels, pane, row, nearest, penOf(pixels, palette.ink, 2.5, 1));
  const { x, y } = placeOf(pixels, pane, scene.view.positions, row);
  const ring = stampOf(CIRCLE, 25 * pixels.resolution, 3 * pixels.resolution);
  pixels.stamp(ring, x, y, toPixel(palette.accent), 1);
}

/** Points at the same place share one label. */
export function writeNames(sheet: Sheet, { scene, camera, palette }: PaneState): void {
  const { positions } = scene.view;
  const rowsAt = new Map<string, number[]>();
  for (const row of scene.pointNames.keys()) {
    const place = `${positions[2 * row]},${positions[2 * row + 1]}`;
    rowsAt.set(place, [...(rowsAt.get(place) ?? []), row]);
  }
  for (const rows of rowsAt.values()) {
    const names = rows.map((row) => scene.pointNames[row].slice(0, 12)).join(', ');
    const x = camera.screenX(positions[2 * rows[0]]);
    const y = camera.screenY(positions[2 * rows[0] + 1]);
    sheet.write(names, x, y - 15, { colour: palette.faintInk, size: 12, anchor: [0.5, 1] });
  }
}
