import { labelsOf } from '../assign/create.ts';
import { type LloydStep, lloydSteps } from '../lloyd.ts';
import { isEstimable } from '../measure/estimates.ts';
import { Metric } from '../measure/metric.ts';
import { gatherRows, type Points } from '../points.ts';
import { type Random, scatteredRandom } from '../random.ts';
import { canCycle, distanceOf, type Rules } from '../rules.ts';
import { drawSample } from '../start/draw.ts';
import { requireEnoughPoints } from '../start/starts.ts';
import { centresOf } from '../update/centres.ts';
import type { ClusterTotals } from '../update/clusters.ts';
import { mapYields, type Work } from '../work.ts';
import { Breathing } from './breathing.ts';
import { movePoints } from './hartigan.ts';
import { sketchOf } from './sketch.ts';

const SEARCH_STREAM = 1002;

/** An iteration or a breath that lowers the SSE by a smaller share than this has gained nothing. */
const LEAST_GAIN = 1e-4;

/** How many centroids the first breath adds and removes. */
const FULL_DEPTH = 5;

/** Inputs of more than twice the sample's size are explored on a sample. */
const LEAST_SAMPLE = 4000;
const SAMPLE_PER_DIMENSION = 200;
const MOST_SAMPLE_DIMENSIONS = 50;
const SAMPLE_PER_CLUSTER = 200;

/** The work to spend on attempts, each a round of breathing; see `passWork`. A sample is only a guide, and gets less. */
const ATTEMPT_EFFORT = 2e6;
const SAMPLE_EFFORT = 3e5;
const MOST_ATTEMPTS = 20;

/** While a pass over all points is no more work than this, more samples and deeper breaths are affordable. */
const CHEAP_PASS = 3e7;

/** From this much work a pass on, the start comes from a sample, and the first breath to gain little is the last. */
const DEAR_PASS = 1e8;
/** Little, as a share of one cluster's error. */
const LITTLE_GAIN = 0.03;
const START_SAMPLE_PER_CLUSTER = 20;

/** Points with at least three times a sketch's dimensions are explored on one. */
const LEAST_SKETCH = 48;
const SKETCH_PER_CLUSTER = 2;

/** An attempt breathes from the best of a few starts, which together cost about half as much. */
const STARTS_PER_ATTEMPT = 10;
const MOST_STARTS = 40;

/** Clusters of fewer points than this, on average, can gain from moving single points. */
const SMALL_CLUSTER = 200;
const MOST_SWEEPS = 30;
const DEAR_SWEEPS = 3;

export interface Clustering extends ClusterTotals {
  centroids: Float64Array;
  iterations: number;
  converged: boolean;
}

export interface SearchProgress {
  /** From 0 to 1, never falling. */
  fraction: number;
  improved: Clustering | null;
}

export interface SearchOptions {
  seed: number;
  rules: Rules;
  /** Centroids to carry on from: the result is never worse than Lloyd's algorithm from there. */
  from?: Float64Array;
  maxIterations?: number;
}

type Searching<Result> = Generator<SearchProgress, Result>;

const NOTHING: Clustering = {
  centroids: new Float64Array(),
  sizes: [],
  weights: [],
  errors: [],
  sse: Infinity,
  iterations: 0,
  converged: false,
};

/** Searches for the clustering of least SSE. Every improvement that it reports is the end of a run on all points. */
export function* searchBest(points: Points, k: number, options: SearchOptions): Searching<Clustering> {
  requireEnoughPoints(points, k);
  return yield* new Search(points, k, options).run();
}

/** Greedy k-means++. */
export function quickStart(points: Points, k: number, { seed, rules }: SearchOptions): Work<Float64Array> {
  requireEnoughPoints(points, k);
  return new Breathing(points, distanceOf(rules), scatteredRandom(seed, SEARCH_STREAM)).start(k);
}

export function toClustering({
  centroids,
  sizes,
  weights,
  errors,
  sse,
  iteration,
  ending,
}: LloydStep): Clustering {
  return { centroids, sizes, weights, errors, sse, iterations: iteration, converged: ending === 'converged' };
}

class Search {
  private readonly points: Points;
  private readonly k: number;
  private readonly options: SearchOptions;
  private readonly random: Random;
  private best = NOTHING;
  /** The part of the progress bar that the work in hand may fill, and how far it is filled. */
  private stage = { from: 0, to: 0, ticks: 0 };

  constructor(points: Points, k: number, options: SearchOptions) {
    this.points = points;
    this.k = k;
    this.options = options;
    this.random = scatteredRandom(options.seed, SEARCH_STREAM);
  }

  *run(): Searching<Clustering> {
    const { points, k } = this;
    const from =
      this.options.from ?? (k === 1 ? gatherRows(points.values, points.dimensions, [0]) : undefined);
    this.beginStage(0.1);
    if (from) yield* this.offer(from);
    if (k === 1) return this.best;

    const width = Math.max(LEAST_SKETCH, SKETCH_PER_CLUSTER * k);
    const isMany = points.count > 2 * this.sampleSize(points);
    if (this.isSketchable(width)) yield* this.exploreSketch(width);
    else if (isMany) yield* this.refine(yield* this.exploreSamples(points));
    else yield* this.explore(points, ATTEMPT_EFFORT, 1);
    return this.best;
  }

  private isSketchable(width: number): boolean {
    const { points, options } = this;
    const metric = new Metric(points.dimensions, distanceOf(options.rules));
    const isLarge = points.dimensions >= 3 * width && points.count >= 20 * width;
    return isLarge && options.rules.centre === 'mean' && isEstimable(metric);
  }

  /** The more clusters or dimensions, the more the best clustering of a sample is down to its luck. */
  private sampleSize({ dimensions }: Points): number {
    const ofDimensions = SAMPLE_PER_DIMENSION * Math.min(dimensions, MOST_SAMPLE_DIMENSIONS);
    return Math.max(LEAST_SAMPLE, SAMPLE_PER_CLUSTER * this.k, ofDimensions);
  }

  private *exploreSketch(width: number): Searching<void> {
    const { points, k } = this;
    const sketch = yield* this.tracked(sketchOf(points, width));
    const found =
      sketch.count > 2 * this.sampleSize(sketch)
        ? yield* this.exploreSamples(sketch)
        : yield* this.explore(sketch, ATTEMPT_EFFORT, 0.6);
    const labels = yield* this.tracked(labelsOf(sketch, found.centroids, 'euclidean'));
    yield* this.refine({ centroids: yield* this.tracked(centresOf(points, labels, k, 'mean')) });
  }

  /** Explores samples and carries each outcome on to all of `points`, where rare far points have their true weight. */
  private *exploreSamples(points: Points): Searching<Pick<Clustering, 'centroids'>> {
    // Weighted points are mostly a histogram of smooth data, which has many optima that are nearly as good.
    const samples = passWork(points, this.k) > CHEAP_PASS ? 1 : points.weights ? 4 : 2;
    let best = NOTHING;
    for (let i = 1; i <= samples; i++) {
      const sample = yield* this.tracked(drawSample(points, this.sampleSize(points), this.random));
      const found = yield* this.explore(sample, SAMPLE_EFFORT, 0.1 + (0.5 * i) / samples);
      if (samples === 1) return found;
      best = better(best, yield* this.settle(points, found.centroids));
    }
    return best;
  }

  /** Carries on with all points from what a sample or a sketch has shown. */
  private *refine({ centroids }: Pick<Clustering, 'centroids'>): Searching<void> {
    this.beginStage(0.75);
    yield* this.offer(centroids);
    // It may have missed a small, far cluster, which centroids added greedily will find.
    this.beginStage(1);
    yield* this.breathe(
      this.points,
      this.best,
      passWork(this.points, this.k) <= CHEAP_PASS ? 2 : 1,
      'greedy',
    );
  }

  /** Makes as many attempts as the effort allows, taking the bar up to `progress`, and returns the best outcome. */
  private *explore(points: Points, effort: number, progress: number): Searching<Clustering> {
    const { k } = this;
    const { rules } = this.options;
    const plainMeans = rules.centre === 'mean' && !canCycle(rules) && !points.spherical;
    const sweeps = passWork(points, k) < DEAR_PASS ? MOST_SWEEPS : DEAR_SWEEPS;
    const affordable = effort / passWork(points, k);
    const attempts = Math.min(MOST_ATTEMPTS, Math.ceil(affordable));
    const starts = Math.min(MOST_STARTS, STARTS_PER_ATTEMPT * affordable) / attempts;

    let best = NOTHING;
    for (let left = attempts; left > 0 && best.sse > 0; left--) {
      this.beginStage(this.stage.to + (progress - this.stage.to) / left);
      let trial = NOTHING;
      for (let i = 0; i < starts; i++)
        trial = better(trial, yield* this.settleAfter(points, this.start(points)));
      trial = yield* this.breathe(points, trial, Math.min(FULL_DEPTH, k), 'twins');
      if (plainMeans && points.count < SMALL_CLUSTER * k) {
        trial = yield* this.settleAfter(points, movePoints(points, trial.centroids, sweeps));
      }
      if (points === this.points) yield* this.offer(trial.centroids);
      best = better(best, trial);
    }
    return best;
  }

  private *start(points: Points): Work<Float64Array> {
    const { k, random } = this;
    const size = Math.max(LEAST_SAMPLE / 2, START_SAMPLE_PER_CLUSTER * k);
    const isSampled = passWork(points, k) >= DEAR_PASS && points.count > 2 * size;
    const from = isSampled ? yield* drawSample(points, size, random) : points;
    return yield* new Breathing(from, distanceOf(this.options.rules), random).start(k);
  }

  /** Adds `depth` centroids and removes as many, again and again. A breath that gains nothing makes the next shallower. */
  private *breathe(
    points: Points,
    start: Clustering,
    firstDepth: number,
    adding: 'twins' | 'greedy',
  ): Searching<Clustering> {
    const breathing = new Breathing(points, distanceOf(this.options.rules), this.random);
    let best = start;
    let trial = start;
    const isDear = passWork(points, this.k) >= DEAR_PASS && adding === 'twins';
    for (let depth = firstDepth; depth > 0 && best.sse > 0; ) {
      const added =
        adding === 'twins'
          ? breathing.addTwins(trial, depth)
          : yield* this.tracked(breathing.addGreedily(trial.centroids, depth, true));
      const grown = yield* this.settle(points, added);
      trial = yield* this.settleAfter(points, breathing.remove(grown.centroids, depth));
      if (isDear && trial.sse >= (1 - LITTLE_GAIN / this.k) * best.sse) depth = 0;
      else if (trial.sse >= (1 - LEAST_GAIN) * best.sse) depth--;
      else if (!isDear && points === this.points && trial.sse < this.best.sse)
        yield* this.offer(trial.centroids);
      best = better(best, trial);
    }
    return best;
  }

  /** Runs to the end on all points, and reports the outcome if it is the best so far. */
  private *offer(centroids: Float64Array): Searching<void> {
    const { rules, maxIterations } = this.options;
    const outcome = yield* this.iterate(this.points, centroids, rules, -Infinity, maxIterations);
    if (outcome.sse >= this.best.sse) return;
    this.best = outcome;
    yield this.progress(outcome);
  }

  /** Runs only while iterations gain something, which is far enough to judge a start by. */
  private settle(points: Points, centroids: Float64Array): Searching<Clustering> {
    return this.iterate(points, centroids, { ...this.options.rules, empty: 'farthest' }, LEAST_GAIN);
  }

  private *iterate(
    points: Points,
    centroids: Float64Array,
    rules: Rules,
    leastGain: number,
    maxIterations?: number,
  ): Searching<Clustering> {
    let outcome = NOTHING;
    for (const step of lloydSteps(points, { centroids }, rules, maxIterations)) {
      yield this.progress(null);
      if (step?.phase !== 'assign') continue;
      const before = outcome.sse;
      outcome = toClustering(step);
      if (before - outcome.sse < leastGain * outcome.sse) break;
    }
    return outcome;
  }

  /** Makes a move, and settles from the centroids that it gives. */
  private *settleAfter(points: Points, move: Work<Float64Array>): Searching<Clustering> {
    return yield* this.settle(points, yield* this.tracked(move));
  }

  /** Does some work, reporting progress whenever it pauses. */
  private tracked<Result>(work: Work<Result>): Searching<Result> {
    return mapYields(work, () => this.progress(null));
  }

  private beginStage(to: number): void {
    this.stage = { from: this.stage.to, to, ticks: 0 };
  }

  /** A stage's length is not known in advance, so the bar nears its end ever more slowly. */
  private progress(improved: Clustering | null): SearchProgress {
    const { from, to } = this.stage;
    const ticks = ++this.stage.ticks;
    return { fraction: from + ((to - from) * ticks) / (ticks + 200), improved };
  }
}

function better(a: Clustering, b: Clustering): Clustering {
  return b.sse < a.sse ? b : a;
}

/** Roughly the work of one full assign. Effort is counted in this, not in time, so that results repeat. */
function passWork({ count, dimensions }: Points, k: number): number {
  return count * (k + 2) * (dimensions + 8);
}
