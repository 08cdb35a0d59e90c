import type { Points } from '../../kmeans/points.ts';
import { Random } from '../../kmeans/random.ts';
import { SHAPE_SIDE } from '../generated/shapes.ts';
import { type Box, boxAround, joinBoxes, type Plane, project } from './plane.ts';

/** Where every point is drawn. */
export interface Drawing {
  readonly plane: Plane;
  /** x, y pairs in drawn units. */
  readonly positions: Float32Array;
  /** What Fit shows. */
  readonly box: Box;
}

/** Beyond this many, points on a line are spread into a band so that they do not hide one another. */
const MOST_ON_A_LINE = 50;
const BAND_HEIGHT = SHAPE_SIDE / 4;

function columnPlane(origin: number[], columns: readonly [number, number]): Plane {
  const along = (column: number): number[] => origin.map((_, d) => (d === column ? 1 : 0));
  return {
    axes: origin.length === 1 ? { kind: 'line' } : { kind: 'columns', columns },
    origin,
    directions: [along(columns[0]), along(columns[1])],
    unit: 1,
  };
}

/** A generated set is drawn at its own coordinates, with room to draw more even when it is blank. */
export function drawGenerated(values: Float32Array): Drawing {
  const box = joinBoxes(boxAround(values), boxAround([0, 0, SHAPE_SIDE, SHAPE_SIDE]));
  return { plane: columnPlane([0, 0], [0, 1]), positions: values.slice(), box };
}

async function choosePlane(points: Points, columns: readonly [number, number] | null): Promise<Plane> {
  const { values, dimensions } = points;
  const first = Array.from(values.subarray(0, dimensions));
  if (columns?.every((column) => column < dimensions)) return columnPlane(first, columns);
  if (dimensions <= 2) return columnPlane(first, [0, 1]);
  const { principalPlane } = await import('./projection.ts');
  const { mean, axes, variance } = principalPlane(points);
  return { axes: { kind: 'components', variance }, origin: mean, directions: axes, unit: 1 };
}

/** Draws the user's points against two columns or, beyond two dimensions, the first principal components. */
export async function drawOwn(points: Points, columns: readonly [number, number] | null): Promise<Drawing> {
  const { values, count, dimensions } = points;
  const plane = await choosePlane(points, columns);
  const exact = new Float64Array(2 * count);
  for (let i = 0; i < count; i++) {
    exact[2 * i] = project(plane, values, i * dimensions, 0);
    exact[2 * i + 1] = project(plane, values, i * dimensions, 1);
  }
  const { minX, minY, maxX, maxY } = boxAround(exact);
  const unit = (Math.max(maxX - minX, maxY - minY) || 1) / SHAPE_SIDE;
  const positions = new Float32Array(2 * count);
  for (let i = 0; i < positions.length; i++) positions[i] = exact[i] / unit;
  if (dimensions === 1 && count > MOST_ON_A_LINE) {
    const random = new Random(1);
    for (let i = 0; i < count; i++) positions[2 * i + 1] = BAND_HEIGHT * (random.nextDouble() - 0.5);
  }
  return { plane: { ...plane, unit }, positions, box: boxAround(positions) };
}
