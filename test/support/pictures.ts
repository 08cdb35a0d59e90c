import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { countDifferences, expect, type Pixels } from './page.ts';

const recorded = PNG.sync.read(readFileSync(new URL('../fixtures/seed-1-converged.png', import.meta.url)));

/** Expects the picture that the original's window shows for seed 1 once it has converged. */
export function expectOriginalPicture(picture: Pixels) {
  expect(countDifferences(picture, recorded, 48), 'pixels unlike the original').toBeLessThanOrEqual(10);
}

/** The picture at a fraction of its size, each square of `factor` × `factor` pixels averaged into one. */
export function shrink({ width, height, data }: Pixels, factor: number): Pixels {
  const sums = new Float64Array(data.length / factor ** 2);
  for (let i = 0; i < data.length; i++) {
    const x = Math.floor(((i >> 2) % width) / factor);
    const y = Math.floor((i >> 2) / width / factor);
    sums[4 * ((y * width) / factor + x) + (i & 3)] += data[i] / factor ** 2;
  }
  return { width: width / factor, height: height / factor, data: new Uint8Array(sums.map(Math.round)) };
}
