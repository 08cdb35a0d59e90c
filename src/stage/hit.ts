import { projectAll } from '../data/prepare/plane.ts';
import type { Camera } from './camera.ts';
import { centroidSide } from './layers/centroids.ts';
import { originalCentroidSide } from './layers/points.ts';
import type { Scene } from './scene.ts';

/** A place on the stage: a pane, and CSS pixels within it. */
export interface Spot {
  readonly pane: number;
  readonly x: number;
  readonly y: number;
}

/** The spot at CSS pixels of the whole stage, counted within `pane` if one is given. */
export function spotAt(scene: Scene, camera: Camera, x: number, y: number, pane?: number): Spot {
  const within = pane ?? (scene.frames.length > 1 && x >= camera.paneLeft(1) ? 1 : 0);
  return { pane: within, x: x - camera.paneLeft(within), y };
}

/** The index of the x, y pair nearest to a spot and within `reach` pixels. The last one is drawn on top, so it wins. */
function nearestTo(pairs: ArrayLike<number>, camera: Camera, spot: Spot, reach: number): number | null {
  const x = camera.drawnX(spot.x);
  const y = camera.drawnY(spot.y);
  let least = (reach / camera.scaleX) ** 2;
  let nearest = -1;
  for (let i = 0; i < pairs.length; i += 2) {
    const squared = (pairs[i] - x) ** 2 + (pairs[i + 1] - y) ** 2;
    if (squared <= least) {
      least = squared;
      nearest = i / 2;
    }
  }
  return nearest < 0 ? null : nearest;
}

export function pointAt(scene: Scene, camera: Camera, spot: Spot, reach: number): number | null {
  return nearestTo(scene.view.positions, camera, spot, reach);
}

/** The cluster whose square is at a spot, give or take `slack` pixels. */
export function centroidAt(scene: Scene, camera: Camera, spot: Spot, slack: number): number | null {
  const centroids = projectAll(scene.view.plane, scene.frames[spot.pane].centroids);
  const original = scene.look === 'original';
  const half =
    (original ? originalCentroidSide(camera.scaleX) : centroidSide(camera, centroids.length / 2)) / 2;
  const shift = original ? half : 0;
  return nearestTo(
    centroids,
    camera,
    { ...spot, x: spot.x - shift, y: spot.y - shift },
    half * Math.SQRT2 + slack,
  );
}
