import type { Points } from '../points.ts';
import { distanceBetween } from './metric.ts';
import type { Gaps } from './suggestion.ts';

/** Half the width of a counting window, as a share of the distance between two centroids. */
const WINDOW = 0.15;
/** In standard errors. High, because many pairs at many k each get a chance to pass. */
const SIGNIFICANT = 3;

/** How many points there are at the emptier end of a tube, and at its emptiest stretch between the ends. */
interface Density {
  ends: number;
  between: number;
}

/**
 * Between how many neighbouring clusters the points thin out. Slight dips count if they add up over all pairs.
 *
 * k-means cuts any cloud into pieces, and the silhouette of the pieces depends mostly on the number of
 * dimensions: 0.6 for a uniform line, 0.3 for real clusters in 13 dimensions. But along a tube through one
 * cloud of log-concave density (uniform, normal, exponential) no stretch is emptier than both of its ends.
 */
export function valleys(points: Points, labels: Int32Array, centroids: number[][]): Gaps {
  const nearest = centroids.map((centroid) => {
    const gaps = centroids.map((other) => distanceBetween(centroid, other) || Number.POSITIVE_INFINITY);
    return gaps.indexOf(Math.min(...gaps));
  });
  const pairs = nearest.flatMap((b, a) =>
    nearest[b] === a && b <= a ? [] : [densityBetween(points, labels, centroids, a, b)],
  );
  const total = (part: keyof Density) => pairs.reduce((sum, pair) => sum + pair[part], 0);
  if (pairs.every(isValley)) return 'all';
  return [...pairs, { ends: total('ends'), between: total('between') }].some(isValley) ? 'some' : 'none';
}

function isValley({ ends, between }: Density): boolean {
  return ends - between > SIGNIFICANT * Math.sqrt(ends + between) && between < 0.75 * ends;
}

/** Counts within a tube around the line from centroid a (at 0) to b (at 1) that holds most of their points. */
function densityBetween(
  { values, count, dimensions }: Points,
  labels: Int32Array,
  centroids: number[][],
  a: number,
  b: number,
): Density {
  const from = centroids[a];
  const axis = centroids[b].map((value, d) => value - from[d]);
  const lengthSquared = axis.reduce((sum, value) => sum + value * value, 0);
  const [sizeA, sizeB] = [a, b].map((cluster) => labels.filter((label) => label === cluster).length);
  const along = new Float64Array(count);
  const aside = new Float64Array(count);
  for (let point = 0; point < count; point++) {
    let [dot, square] = [0, 0];
    for (let d = 0; d < dimensions; d++) {
      const offset = values[point * dimensions + d] - from[d];
      dot += offset * axis[d];
      square += offset * offset;
    }
    aside[point] = square - (dot * dot) / lengthSquared;
    // A point pulls its own centroid its way. In many dimensions that alone opens a gap, so it is taken back.
    const pull = labels[point] === a ? 1 / sizeA : labels[point] === b ? -1 / sizeB : 0;
    along[point] = (dot + pull * aside[point]) / lengthSquared;
  }
  const ofMembers = aside.filter((_, point) => labels[point] === a || labels[point] === b).sort();
  // The second term keeps rounding from thinning out points that all lie on the line.
  const radiusSquared = ofMembers[Math.floor(ofMembers.length * 0.9)] + 1e-9 * lengthSquared;
  const inside = along.filter((_, point) => aside[point] <= radiusSquared);
  const near = (middle: number) => inside.filter((t) => Math.abs(t - middle) < WINDOW).length;
  return { ends: Math.min(near(0), near(1)), between: Math.min(near(0.35), near(0.5), near(0.65)) };
}
