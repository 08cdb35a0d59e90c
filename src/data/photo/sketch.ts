import { labelsOf } from '../../kmeans/assign/create.ts';
import { lloydSteps } from '../../kmeans/lloyd.ts';
import type { Points } from '../../kmeans/points.ts';
import { Random } from '../../kmeans/random.ts';
import { distanceOf, type Rules } from '../../kmeans/rules.ts';
import { quickStart } from '../../kmeans/search/best.ts';
import { drawSample } from '../../kmeans/start/draw.ts';
import type { Work } from '../../kmeans/work.ts';

const SAMPLE_SIZE = 3000;
const ITERATIONS = 10;
const SEED = 1;

/** A palette that is nearly as good as a finished run's, and takes no longer than a frame or two. */
export interface Sketch {
  readonly centroids: Float64Array;
  readonly labels: Int16Array<ArrayBuffer>;
  /** Each cluster's number of pixels. */
  readonly weights: readonly number[];
}

export function* sampleOf(colours: Points): Work<Points> {
  return colours.count > SAMPLE_SIZE ? yield* drawSample(colours, SAMPLE_SIZE, new Random(SEED)) : colours;
}

/** A few iterations on a sample of the colours, then one assign of them all. */
export function* sketchPalette(colours: Points, sample: Points, k: number, rules: Rules): Work<Sketch> {
  let centroids = yield* quickStart(sample, k, { seed: SEED, rules });
  for (const step of lloydSteps(sample, { centroids }, rules, ITERATIONS))
    centroids = step?.centroids ?? centroids;
  const labels = new Int16Array(yield* labelsOf(colours, centroids, distanceOf(rules)));
  const weights = new Float64Array(k);
  for (let row = 0; row < labels.length; row++) weights[labels[row]] += colours.weights?.[row] ?? 1;
  return { centroids, labels, weights: [...weights] };
}
