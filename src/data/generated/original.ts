import { Random } from '../../kmeans/random.ts';

/** The JavaFX program's own figures. */
export const ORIGINAL = { count: 1600, k: 4, window: 900 } as const;

function drawCentroids(random: Random, k: number): Float64Array {
  return Float64Array.from({ length: 2 * k }, () => random.nextInt(500));
}

/** The original's start: positions drawn from the top-left 500 × 500 of its window. */
export function originalStart(seed: number, k: number): Float64Array {
  return drawCentroids(new Random(seed), k);
}

/** The original's points: four quarters, each spread more widely than the one before. */
export function originalPoints(seed: number, count: number): Float32Array {
  const random = new Random(seed);
  // One generator serves both, and the centroids come first.
  drawCentroids(random, ORIGINAL.k);
  const values = new Float32Array(2 * count);
  for (let i = 0; i < count; i++) {
    const spread = Math.floor((4 * i) / count);
    values[2 * i] = random.nextInt(250) + random.nextInt(250) * spread;
    values[2 * i + 1] = random.nextInt(250) + random.nextInt(250) * spread;
  }
  return values;
}
