import type { Graphics } from 'pixi.js';
import { projectAll } from '../../data/plane.ts';
import type { PaneState } from '../pane-state.ts';
import { hasOverlay } from '../scene.ts';

/** Adds the path that a distance is measured along: straight, or along the axes for Manhattan distance. */
export function traceDistance(shapes: Graphics, pane: PaneState, row: number, cluster: number): void {
  const { scene, camera, centroids, frame } = pane;
  const x = camera.screenX(scene.view.positions[2 * row]);
  const y = camera.screenY(scene.view.positions[2 * row + 1]);
  const toX = camera.screenX(centroids[2 * cluster]);
  shapes.moveTo(x, y);
  if (frame.centre === 'median' && Math.abs(toX - x) > 0.5) shapes.lineTo(toX, y);
  shapes.lineTo(toX, camera.screenY(centroids[2 * cluster + 1]));
}

function drawMemberLines(shapes: Graphics, pane: PaneState): void {
  const { labels, sizes } = pane.frame;
  const alpha = labels.length > 200 ? 0.22 : 0.6;
  sizes.forEach((size, cluster) => {
    if (size === 0) return;
    for (let row = labels.indexOf(cluster); row >= 0; row = labels.indexOf(cluster, row + 1)) {
      traceDistance(shapes, pane, row, cluster);
    }
    shapes.stroke({ color: pane.palette.clusters[cluster], alpha, width: 1 });
  });
}

function drawTrails(shapes: Graphics, { scene, camera, centroids, frame, palette }: PaneState): void {
  const stops = [...frame.trail.map((earlier) => projectAll(scene.view.plane, earlier)), centroids];
  for (let i = 0; i < centroids.length; i += 2) {
    const path: { x: number; y: number }[] = [];
    for (const stop of stops.filter((stop) => i < stop.length)) {
      const place = { x: camera.screenX(stop[i]), y: camera.screenY(stop[i + 1]) };
      const last = path.at(-1);
      // Steps too small to see would only cost time.
      if (!last || Math.hypot(place.x - last.x, place.y - last.y) > 2) path.push(place);
    }
    if (path.length < 2) continue;
    shapes.poly(path, false).stroke({ color: palette.ink, alpha: 0.7, width: 1.5, join: 'bevel' });
    shapes.rect(path[0].x - 3.5, path[0].y - 3.5, 7, 7).fill(palette.background);
    shapes.stroke({ color: palette.ink, alpha: 0.8, width: 1.5 });
  }
}

/** Lines from points to their centroids, and the centroids' trails. */
export function drawLines(shapes: Graphics, pane: PaneState): void {
  if (hasOverlay(pane.scene, 'lines')) drawMemberLines(shapes, pane);
  if (hasOverlay(pane.scene, 'trails')) drawTrails(shapes, pane);
}
