import fc from 'fast-check';
import { scatteredRandom } from '../../../src/kmeans/random.ts';

export const SEEDS = fc.noBias(fc.nat());

export function randomRows(seed, count, dimensions, coordinate) {
  const random = scatteredRandom(seed, 0);
  return Array.from({ length: count }, (_, row) =>
    Array.from({ length: dimensions }, (_, d) => coordinate(random, row, d)),
  );
}

/** Ways to lay out points, each hard for some shortcut. */
export const SHAPES = {
  noise: (random) => random.nextDouble(),
  blobs: (random, row, d) => (((row % 5) * (d + 2)) % 7) + 0.3 * random.nextGaussian(),
  lattice: (random) => random.nextInt(7) / 10,
  duplicates: (random) => random.nextInt(2),
  sorted: (random, row) => row + random.nextDouble(),
  timestamps: (random, _, d) => (d === 0 ? 1.7e12 + random.nextInt(50) : random.nextGaussian()),
  outliers: (random, row) => random.nextGaussian() * (row === 20 ? 1e30 : row === 21 ? 1e15 : 1),
  'many scales': (random) => random.nextGaussian() * 2 ** (random.nextInt(80) - 40),
  'last bits': (random) => 1 + random.nextInt(200) * Number.EPSILON,
  line: (random, _, d) => (d === 0 ? random.nextDouble() : 5),
  huge: (random) => 1e135 * random.nextGaussian(),
  tiny: (random) => 1e-125 * random.nextGaussian(),
};

/** Points of one of the shapes, with a number of clusters and a centre. */
export function shapedProblems(shapes = Object.keys(SHAPES)) {
  return fc
    .record({
      seed: SEEDS,
      shape: fc.constantFrom(...shapes),
      count: fc.noBias(fc.integer({ min: 20, max: 900 })),
      dimensions: fc.constantFrom(1, 2, 2, 3, 4, 9),
      k: fc.integer({ min: 1, max: 14 }),
      centre: fc.constantFrom('mean', 'mean', 'median'),
    })
    .map((problem) => ({
      ...problem,
      rows: () => randomRows(problem.seed, problem.count, problem.dimensions, SHAPES[problem.shape]),
    }));
}

/** Runs a generator to its end, and returns what it yielded and what it returned. */
export function drain(job) {
  const yielded = [];
  for (let next = job.next(); ; next = job.next()) {
    if (next.done) return { yielded, result: next.value };
    yielded.push(next.value);
  }
}
