import { type Random, scatteredRandom } from '../../kmeans/random.ts';
import { originalPoints } from './original.ts';
import { SHAPE_SIDE, type Shape } from './shapes.ts';

// Links name these sets by seed alone, so what they generate must never change.

export interface Recipe {
  readonly shape: Shape;
  readonly count: number;
  /** The number of blobs. Other shapes ignore it. */
  readonly groups: number;
  readonly seed: number;
}

/** Keeps the data's random numbers apart from those of a start with the same seed. */
const DATA_STREAM = 101;
const CENTRE_TRIES = 30;

type Pair = readonly [number, number];

/** Adds the next point, normally distributed around (x, y). */
type Scatter = (x: number, y: number, deviation: number) => void;

/** Prepares a shape, and returns the function that scatters its point number `i`. */
type Sampler = (random: Random, scatter: Scatter, recipe: Recipe) => (i: number) => void;

/** Best-candidate sampling: each centre is the most isolated of a few tries, so blobs rarely merge. */
function spacedCentres(random: Random, count: number): Pair[] {
  const centres: Pair[] = [];
  const room = ([x, y]: Pair): number => Math.min(...centres.map(([u, v]) => (x - u) ** 2 + (y - v) ** 2));
  while (centres.length < count) {
    const tries = Array.from(
      { length: CENTRE_TRIES },
      (): Pair => [120 + 760 * random.nextDouble(), 120 + 760 * random.nextDouble()],
    );
    centres.push(tries.reduce((best, next) => (room(next) > room(best) ? next : best)));
  }
  return centres;
}

/** Scatters around the circle of `radius` about (x, y), at `turns` of the way round from the right. */
function onCircle(scatter: Scatter, [x, y]: Pair, radius: number, turns: number, deviation: number): void {
  const angle = 2 * Math.PI * turns;
  scatter(x + radius * Math.cos(angle), y + radius * Math.sin(angle), deviation);
}

const SAMPLERS: Record<Exclude<Shape, 'original' | 'blank'>, Sampler> = {
  blobs(random, scatter, { groups }) {
    const centres = spacedCentres(random, groups);
    const deviation = Math.min(70, 150 / Math.sqrt(groups));
    return () => {
      const centre = centres[random.nextInt(groups)];
      scatter(centre[0], centre[1], deviation);
    };
  },
  uniform: (random, scatter) => () =>
    scatter(SHAPE_SIDE * random.nextDouble(), SHAPE_SIDE * random.nextDouble(), 0),
  rings: (random, scatter) => (i) =>
    onCircle(scatter, [500, 500], i % 3 === 0 ? 160 : 420, random.nextDouble(), 18),
  moons: (random, scatter) => (i) =>
    i % 2 === 0
      ? onCircle(scatter, [350, 425], 300, random.nextDouble() / 2, 22)
      : onCircle(scatter, [650, 575], 300, -random.nextDouble() / 2, 22),
  stretched: (random, scatter) => (i) => {
    const along = 135 * random.nextGaussian();
    const across = 110 * ((i % 3) - 1);
    scatter(500 + along + across, 500 + along - across, 18);
  },
  sizes: (_, scatter) => (i) => {
    if (i % 20 === 0) scatter(820, 660, 30);
    else if (i % 20 === 1) scatter(820, 340, 30);
    else scatter(360, 500, 110);
  },
  spreads: (_, scatter) => (i) => {
    if (i % 3 === 0) scatter(170, 300, 25);
    else if (i % 3 === 1) scatter(500, 500, 135);
    else scatter(830, 700, 50);
  },
  outliers: (_, scatter) => (i) => {
    if (i % 25 === 24) scatter(850, 850, 60);
    else if (i % 3 === 0) scatter(120, 140, 28);
    else if (i % 3 === 1) scatter(290, 130, 28);
    else scatter(190, 290, 28);
  },
  smiley: (random, scatter) => (i) => {
    const part = i % 10;
    if (part === 0) scatter(350, 630, 28);
    else if (part === 1) scatter(650, 630, 28);
    else if (part < 4) onCircle(scatter, [500, 500], 260, 0.58 + 0.34 * random.nextDouble(), 14);
    else onCircle(scatter, [500, 500], 450, random.nextDouble(), 12);
  },
};

/** The points of a generated set, as x, y pairs. */
export function generate(recipe: Recipe): Float32Array {
  const { shape, count, seed } = recipe;
  if (shape === 'blank') return new Float32Array(0);
  if (shape === 'original') return originalPoints(seed, count);

  const random = scatteredRandom(seed, DATA_STREAM);
  const values = new Float32Array(2 * count);
  let next = 0;
  const scatter: Scatter = (x, y, deviation) => {
    values[next++] = x + deviation * random.nextGaussian();
    values[next++] = y + deviation * random.nextGaussian();
  };
  const sample = SAMPLERS[shape](random, scatter, recipe);
  for (let i = 0; i < count; i++) sample(i);
  return values;
}
