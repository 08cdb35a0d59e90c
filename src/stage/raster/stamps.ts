import { outlineOf } from '../palette.ts';
import type { Stamp } from './pixels.ts';

/** A pixel's coverage is counted at this many places along each of its sides. */
const SAMPLES = 6;

/**
 * `contains` is asked about offsets from the stamp's middle. No canvas draws the shape, because a browser's privacy
 * settings may scramble what is read back from one.
 */
function sampled(side: number, contains: (x: number, y: number) => boolean): Stamp {
  const offset = (pixel: number, sample: number): number => pixel + (sample + 0.5) / SAMPLES - side / 2;
  const coverage = new Uint8Array(side * side).map((_, i) => {
    let inside = 0;
    for (let sample = 0; sample < SAMPLES ** 2; sample++) {
      const x = offset(i % side, sample % SAMPLES);
      if (contains(x, offset(Math.floor(i / side), Math.floor(sample / SAMPLES)))) inside++;
    }
    return Math.round((255 * inside) / SAMPLES ** 2);
  });
  return { side, coverage };
}

/** Whether a ray from (x, y) to the right crosses an outline an odd number of times. */
function encloses(outline: readonly number[], x: number, y: number): boolean {
  let inside = false;
  for (let to = 0, from = outline.length - 2; to < outline.length; from = to, to += 2) {
    const share = (y - outline[from + 1]) / (outline[to + 1] - outline[from + 1]);
    const crosses = outline[from + 1] > y !== outline[to + 1] > y;
    if (crosses && x < outline[from] + share * (outline[to] - outline[from])) inside = !inside;
  }
  return inside;
}

/** Makes each stamp once. Sizes are in CSS pixels and go by halves, so a stamp has the same ink at any resolution. */
export class Stamps {
  private readonly made = new Map<string, Stamp>();

  private once(key: string, make: () => Stamp): Stamp {
    const stamp = this.made.get(key) ?? make();
    this.made.set(key, stamp);
    return stamp;
  }

  /** A cluster's marker. */
  marker(label: number, size: number, resolution: number): Stamp {
    const radius = (Math.round(2 * size) / 4) * resolution;
    const outline = outlineOf(label);
    return this.once(`${outline} ${radius}`, () =>
      sampled(Math.ceil(2 * radius), (x, y) => encloses(outline, x / radius, y / radius)),
    );
  }

  ring(diameter: number, width: number, resolution: number): Stamp {
    const radius = (Math.round(2 * diameter) / 4) * resolution;
    const half = (width * resolution) / 2;
    return this.once(`${radius} ${half}`, () =>
      sampled(Math.ceil(2 * (radius + half)), (x, y) => Math.abs(Math.hypot(x, y) - radius) <= half),
    );
  }
}
