import { drawOwn } from '../../../src/data/prepare/drawing.ts';
import { toPoints } from '../../../src/kmeans/points.ts';

export const SIZE = { width: 900, height: 600 };

/** An annotated scene of rows and centroids, before any assign step. */
export async function sceneOf(rows, centroids, more = {}, columns = null) {
  const points = toPoints(rows);
  const view = {
    ...(await drawOwn(points, columns)),
    count: points.count,
    dimensions: points.dimensions,
    scaling: null,
  };
  const frame = {
    centroids: Float64Array.from(centroids.flat()),
    labels: new Int16Array(rows.length).fill(-1),
  };
  return {
    look: 'annotated',
    view,
    box: view.box,
    zoom: null,
    frames: [frame],
    overlays: [],
    pointNames: [],
    ...more,
  };
}
