import { Polygon } from 'pixi.js';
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
    return this.once(`${outline} ${radius}`, () => {
      const polygon = new Polygon(outline.map((value) => value * radius));
      return sampled(Math.ceil(2 * radius), (x, y) => polygon.contains(x, y));
    });
  }

  ring(diameter: number, width: number, resolution: number): Stamp {
    const radius = (Math.round(2 * diameter) / 4) * resolution;
    const half = (width * resolution) / 2;
    return this.once(`${radius} ${half}`, () =>
      sampled(Math.ceil(2 * (radius + half)), (x, y) => Math.abs(Math.hypot(x, y) - radius) <= half),
    );
  }
}
