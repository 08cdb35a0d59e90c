import { toRows } from '../../lib/points.js';
import { Random } from '../../lib/random.js';

/** `count` points of `dimensions` coordinates, each given by `coordinate(random, row, dimension)`. */
export function generate(count, dimensions, coordinate, seed = 1) {
  const random = new Random(seed);
  const values = new Float32Array(count * dimensions);
  for (let i = 0; i < values.length; i++) {
    values[i] = coordinate(random, Math.floor(i / dimensions), i % dimensions);
  }
  return values;
}

/** Overlapping Gaussian blobs, with centres uniform in 0–1000 and rows in random order. */
export function blobs(count, dimensions, k, seed = 1) {
  const deviation = dimensions === 2 ? 60 : 200;
  let centres;
  let centre;
  const coordinate = (random, _, d) => {
    centres ??= Array.from({ length: k * dimensions }, () => 1000 * random.nextDouble());
    if (d === 0) centre = random.nextInt(k);
    return centres[centre * dimensions + d] + deviation * random.nextGaussian();
  };
  return generate(count, dimensions, coordinate, seed);
}

export function uniform(count, dimensions) {
  return generate(count, dimensions, (random) => 1000 * random.nextDouble());
}

export function firstRows(values, dimensions, k) {
  return toRows(values.subarray(0, k * dimensions), dimensions);
}
