import { clusterName } from '../../data/cluster-name.ts';
import type { Camera } from '../camera.ts';
import { inkOn } from '../palette.ts';
import type { PaneState } from '../pane-state.ts';
import type { Sheet } from '../sheet.ts';

/** Sides in CSS pixels. A square too small for its letters goes without them. */
const SIDE = { largest: 22, leastLettered: 14, bare: 4 };
/** With less room than this between centroids, lettered squares would bury the points. */
const LEAST_ROOM = 26;

/** The side of a centroid's square: smaller where there are many, or little room. Zooming in makes room. */
export function centroidSide(camera: Camera, k: number): number {
  const room = (Math.min(camera.width, camera.height) * Math.max(1, camera.zoom.factor)) / Math.sqrt(k);
  if (room < LEAST_ROOM) return SIDE.bare;
  return Math.round(Math.min(SIDE.largest, Math.max(SIDE.leastLettered, room / 6)));
}

/** Lettered squares, centred on the centroids. */
export function drawCentroids(sheet: Sheet, { camera, centroids, frame, palette }: PaneState): void {
  const side = centroidSide(camera, centroids.length / 2);
  const picked = frame.working?.kind === 'centroid' ? frame.working.cluster : -1;
  for (let cluster = 0; cluster < centroids.length / 2; cluster++) {
    const x = Math.round(camera.screenX(centroids[2 * cluster]));
    const y = Math.round(camera.screenY(centroids[2 * cluster + 1]));
    const square = (margin: number, colour: number): void => {
      const half = Math.floor(side / 2) + margin;
      sheet.shapes.rect(x - half, y - half, 2 * half, 2 * half).fill(colour);
    };
    const colour = palette.clusters[cluster];
    if (cluster === picked) square(6, palette.accent);
    square(cluster === picked ? 3 : 2, palette.background);
    square(1, palette.ink);
    square(0, colour);
    if (side < SIDE.leastLettered) continue;
    const name = clusterName(cluster);
    const size = Math.round(side * (name.length > 1 ? 0.56 : 0.64));
    sheet.write(name, x, y, { colour: inkOn(colour), size, bold: true, anchor: [0.5, 0.5] });
  }
}
