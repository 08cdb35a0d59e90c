import { projectAll } from '../../data/prepare/plane.ts';
import type { PaneState } from '../pane-state.ts';
import { type Pen, type Pixels, type Place, toPixel } from '../raster/pixels.ts';

/** Where the x, y pair at `index`, in drawn units, falls among the pixels. */
export function placeOf(
  { resolution }: Pixels,
  { camera }: PaneState,
  pairs: ArrayLike<number>,
  index: number,
): Place {
  return {
    x: resolution * camera.screenX(pairs[2 * index]),
    y: resolution * camera.screenY(pairs[2 * index + 1]),
  };
}

/** `width` is in CSS pixels. */
export function penOf({ resolution }: Pixels, colour: number, width: number, opacity: number): Pen {
  return { pixel: toPixel(colour), width: width * resolution, opacity };
}

/** The path that a distance is measured along: straight, or along the axes for Manhattan distance. */
export function paintDistance(pixels: Pixels, pane: PaneState, row: number, cluster: number, pen: Pen): void {
  const point = placeOf(pixels, pane, pane.scene.view.positions, row);
  const centroid = placeOf(pixels, pane, pane.centroids, cluster);
  const corner = pane.frame.distance === 'manhattan' ? { x: centroid.x, y: point.y } : point;
  pixels.line(point, corner, pen);
  pixels.line(corner, centroid, pen);
}

/** A line from each point to its centroid. */
export function paintMemberLines(pixels: Pixels, pane: PaneState): void {
  const { labels, sizes } = pane.frame;
  const opacity = labels.length > 200 ? 0.22 : 0.6;
  const pens = sizes.map((_, cluster) => penOf(pixels, pane.palette.clusters[cluster], 1, opacity));
  labels.forEach((label, row) => {
    if (label >= 0) paintDistance(pixels, pane, row, label, pens[label]);
  });
}

/** Each centroid's way so far, from a small open square where it started. */
export function paintTrails(pixels: Pixels, pane: PaneState): void {
  const { scene, centroids, frame, palette } = pane;
  const { resolution } = pixels;
  const pen = penOf(pixels, palette.ink, 1.5, 0.7);
  const stops = [...frame.trail.map((earlier) => projectAll(scene.view.plane, earlier)), centroids];
  for (let cluster = 0; cluster < centroids.length / 2; cluster++) {
    const [first, ...rest] = stops
      .filter((stop) => 2 * cluster < stop.length)
      .map((stop) => placeOf(pixels, pane, stop, cluster));
    let last = first;
    for (const place of rest) {
      if (Math.hypot(place.x - last.x, place.y - last.y) <= 2 * resolution) continue;
      pixels.line(last, place, pen);
      last = place;
    }
    if (last === first) continue;
    const square = (half: number, colour: number, opacity: number): void => {
      const reach = half * resolution;
      pixels.fill(
        Math.round(first.x) - reach,
        Math.round(first.y) - reach,
        2 * reach,
        2 * reach,
        toPixel(colour),
        opacity,
      );
    };
    square(4.5, palette.ink, 0.8);
    square(3, palette.background, 1);
  }
}
