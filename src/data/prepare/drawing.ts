import type { Points } from '../../kmeans/points.ts';
import { Random } from '../../kmeans/random.ts';
import { SHAPE_SIDE } from '../generated/shapes.ts';
import { fetched } from '../problem.ts';
import { type Box, boxAround, joinBoxes, type Plane, project } from './plane.ts';
import { boundsAround, coordinatesOf, type Space, threeColumns, triple } from './space.ts';

/** Where every point is drawn. */
export interface Drawing {
  readonly plane: Plane;
  /** x, y pairs in drawn units. */
  readonly positions: Float32Array;
  /** What Fit shows. */
  readonly box: Box;
  /** How many times longer x and y are drawn in the flat picture than they measure, if not once. */
  readonly stretch?: readonly number[];
  /** For data of three or more dimensions. */
  readonly space?: Space;
  /** How much each point adds to a crowd, where that is not one. */
  readonly weights?: Float32Array;
}

type Basis = Pick<Space, 'axes' | 'directions'>;

/** Beyond this many, points on a line are spread into a band so that they do not hide one another. */
const MOST_ON_A_LINE = 50;
const BAND_HEIGHT = SHAPE_SIDE / 4;

function along(origin: number[], column: number): number[] {
  return origin.map((_, d) => (d === column ? 1 : 0));
}

function columnPlane(origin: number[], [across, up]: readonly number[]): Plane {
  return {
    axes: origin.length === 1 ? { kind: 'line' } : { kind: 'columns', columns: [across, up] },
    origin,
    directions: [along(origin, across), along(origin, up)],
    unit: 1,
  };
}

/** A generated set is drawn at its own coordinates, with room to draw more even when it is blank. */
export function drawGenerated(values: Float32Array): Drawing {
  const box = joinBoxes(boxAround(values), boxAround([0, 0, SHAPE_SIDE, SHAPE_SIDE]));
  return { plane: columnPlane([0, 0], [0, 1]), positions: values.slice(), box };
}

function columnBasis(origin: number[], wanted: readonly number[]): Basis {
  const columns = threeColumns(wanted);
  return {
    axes: { kind: 'columns', columns },
    directions: columns.map((column) => along(origin, column)),
  };
}

async function chooseDirections(
  points: Points,
  columns: readonly number[] | null,
): Promise<[Plane, Basis | null]> {
  const { values, dimensions } = points;
  const first = Array.from(values.subarray(0, dimensions));
  const chosen = columns?.every((column) => column < dimensions) ? columns : null;
  if (dimensions <= 2) return [columnPlane(first, chosen ?? [0, 1]), null];
  if (chosen) return [columnPlane(first, chosen), columnBasis(first, chosen)];
  const { principalComponents } = await fetched(import('./projection.ts'));
  const { mean, axes, variance } = principalComponents(points);
  const plane: Plane = {
    axes: { kind: 'components', variance: [variance[0], variance[1]] },
    origin: mean,
    directions: [axes[0], axes[1]],
    unit: 1,
  };
  // Three columns hide nothing, and mean more to the reader than their components.
  if (dimensions === 3) return [plane, columnBasis(first, [])];
  return [
    plane,
    { axes: { kind: 'components', variance: triple((axis) => variance[axis]) }, directions: axes },
  ];
}

/** An axis whose points span less than this share of the widest one's would be drawn as a line. */
const NARROW = 1 / 8;
/** The share that x, y or z is then stretched to, for a picture that is wider than tall. */
const STRETCHED = [3 / 2, 2 / 3, 2 / 3];
/** A component narrower than this share is what rounding has left of none at all. */
const ROUNDING = 1e-7;

/** For axes whose points have these spans: how many times longer each is drawn than it measures. */
function stretchesOf(spans: readonly number[], { kind }: Plane['axes'] | Space['axes']): number[] {
  const widest = Math.max(...spans);
  const least = kind === 'components' ? ROUNDING * widest : 0;
  return spans.map((span, axis) =>
    span > least && span < NARROW * widest ? (STRETCHED[axis] * widest) / span : 1,
  );
}

function spaceOf(plane: Plane, basis: Basis, values: Points['values'], stretch: boolean): Space {
  const coordinates = coordinatesOf(plane, basis.directions, values);
  const bounds = boundsAround(coordinates);
  const stretches = stretch
    ? stretchesOf(
        triple((axis) => bounds.high[axis] - bounds.low[axis]),
        basis.axes,
      )
    : [];
  if (stretches.every((times) => times === 1)) return { ...basis, coordinates, bounds };
  const directions = basis.directions.map((direction, axis) =>
    direction.map((value) => value * stretches[axis]),
  );
  return spaceOf(plane, { ...basis, directions }, values, false);
}

/**
 * Draws the user's points against chosen columns or, beyond two dimensions, the first principal components.
 * The first two `columns` are the plane's, and a third is the depth of the space.
 * The axes share one scale, so that distances look as they are, unless `stretch` lets a narrow one have its own.
 */
export async function drawOwn(
  points: Points,
  columns: readonly number[] | null,
  stretch = false,
): Promise<Drawing> {
  const { values, count, dimensions } = points;
  const [unscaled, basis] = await chooseDirections(points, columns);
  const exact = new Float64Array(2 * count);
  for (let i = 0; i < count; i++) {
    exact[2 * i] = project(unscaled, values, i * dimensions, 0);
    exact[2 * i + 1] = project(unscaled, values, i * dimensions, 1);
  }
  const { minX, minY, maxX, maxY } = boxAround(exact);
  const unit = (Math.max(maxX - minX, maxY - minY) || 1) / SHAPE_SIDE;
  const positions = new Float32Array(2 * count);
  for (let i = 0; i < positions.length; i++) positions[i] = exact[i] / unit;
  if (dimensions === 1 && count > MOST_ON_A_LINE) {
    const random = new Random(1);
    for (let i = 0; i < count; i++) positions[2 * i + 1] = BAND_HEIGHT * (random.nextDouble() - 0.5);
  }
  const plane = { ...unscaled, unit };
  const box = boxAround(positions);
  return {
    plane,
    positions,
    box,
    ...(stretch &&
      dimensions > 1 && { stretch: stretchesOf([box.maxX - box.minX, box.maxY - box.minY], plane.axes) }),
    ...(basis && { space: spaceOf(plane, basis, values, stretch) }),
  };
}

/** Draws points of three dimensions at their own coordinates, in the whole cube from 0 to `side`. */
export function drawCube({ values, count, weights }: Points, side: number): Drawing {
  const origin = [0, 0, 0];
  const positions = new Float32Array(2 * count);
  for (let i = 0; i < count; i++) {
    positions[2 * i] = values[3 * i];
    positions[2 * i + 1] = values[3 * i + 1];
  }
  return {
    plane: columnPlane(origin, [0, 1]),
    positions,
    box: boxAround([0, 0, side, side]),
    space: {
      ...columnBasis(origin, []),
      coordinates: new Float32Array(values),
      bounds: { low: [0, 0, 0], high: [side, side, side] },
      neverFlat: true,
    },
    weights: weights && new Float32Array(weights),
  };
}
