import type { PaneState } from '../pane-state.ts';
import { type Pixels, toPixel } from '../raster/pixels.ts';
import { CIRCLE, stampOf } from '../raster/stamps.ts';
import type { Sheet } from '../sheet.ts';
import { paintDistance, penOf, placeOf } from './lines.ts';

/** With more centroids than this, only the picked point's line to the nearest is drawn. */
const MOST_DISTANCE_LINES = 12;
const LINE_HEIGHT = 13;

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

/** Points at the same place share one label, and a label that would cover another goes above it. */
export function writeNames(sheet: Sheet, { scene, camera, palette }: PaneState): void {
  const { positions } = scene.view;
  const rowsAt = new Map<string, number[]>();
  for (const row of scene.pointNames.keys()) {
    const place = `${positions[2 * row]},${positions[2 * row + 1]}`;
    rowsAt.set(place, [...(rowsAt.get(place) ?? []), row]);
  }
  const written: { x: number; y: number; half: number }[] = [];
  for (const rows of rowsAt.values()) {
    const names = rows.map((row) => scene.pointNames[row].slice(0, 12)).join(', ');
    const x = camera.screenX(positions[2 * rows[0]]);
    let y = camera.screenY(positions[2 * rows[0] + 1]) - 15;
    const text = sheet.write(names, x, y, { colour: palette.faintInk, size: 12, anchor: [0.5, 1] });
    const half = text.width / 2 + 1;
    const covers = (other: (typeof written)[number]): boolean =>
      Math.abs(other.x - x) < other.half + half && Math.abs(other.y - y) < LINE_HEIGHT;
    while (written.some(covers)) y -= LINE_HEIGHT;
    text.y = y;
    written.push({ x, y, half });
  }
}
