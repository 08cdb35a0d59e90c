/** The yardstick: Lloyd's algorithm as a plain loop over flat arrays. An empty cluster stays put. */
export function flatLloyd(values, dimensions, init, maxIterations) {
  const count = values.length / dimensions;
  const k = init.length;
  const centroids = Float64Array.from(init.flat());
  const labels = new Int32Array(count).fill(-1);
  for (let iterations = 1; ; iterations++) {
    const sums = new Float64Array(k * dimensions);
    const sizes = new Int32Array(k);
    if (assign(values, dimensions, centroids, labels, sums, sizes) === 0 || iterations > maxIterations) {
      return { labels, iterations };
    }
    for (let i = 0; i < sums.length; i++) {
      const size = sizes[Math.floor(i / dimensions)];
      if (size > 0) centroids[i] = sums[i] / size;
    }
  }
}

function assign(values, dimensions, centroids, labels, sums, sizes) {
  let switched = 0;
  for (let row = 0; row < labels.length; row++) {
    let nearest = 0;
    let least = Infinity;
    for (let j = 0; j < sizes.length; j++) {
      const cost = squaredDistance(values, row, centroids, j, dimensions);
      if (cost < least) {
        least = cost;
        nearest = j;
      }
    }
    if (labels[row] !== nearest) switched++;
    labels[row] = nearest;
    sizes[nearest]++;
    for (let d = 0; d < dimensions; d++) sums[nearest * dimensions + d] += values[row * dimensions + d];
  }
  return switched;
}

/** Each point's nearest centroid and its distance, as a plain loop. */
export function flatPredict(values, dimensions, centroids) {
  const k = centroids.length / dimensions;
  const labels = new Int32Array(values.length / dimensions);
  const distances = new Float64Array(labels.length);
  for (let row = 0; row < labels.length; row++) {
    let least = Infinity;
    for (let j = 0; j < k; j++) {
      const cost = squaredDistance(values, row, centroids, j, dimensions);
      if (cost >= least) continue;
      least = cost;
      labels[row] = j;
    }
    distances[row] = Math.sqrt(least);
  }
  return { labels, distances };
}

/** k-means++ as a plain loop. Returns the centroids as rows. */
export function flatSeeding(values, dimensions, k, random) {
  const costs = new Float64Array(values.length / dimensions).fill(Infinity);
  const init = [];
  for (let pick = random.nextInt(costs.length); init.length < k; ) {
    const centroid = Float64Array.from(values.subarray(pick * dimensions, (pick + 1) * dimensions));
    init.push([...centroid]);
    let total = 0;
    for (let row = 0; row < costs.length; row++) {
      const cost = squaredDistance(values, row, centroid, 0, dimensions);
      if (cost < costs[row]) costs[row] = cost;
      total += costs[row];
    }
    let left = random.nextDouble() * total;
    for (pick = 0; pick < costs.length - 1 && left >= costs[pick]; pick++) left -= costs[pick];
  }
  return init;
}

function squaredDistance(values, row, centroids, j, dimensions) {
  let sum = 0;
  for (let d = 0; d < dimensions; d++) {
    const gap = values[row * dimensions + d] - centroids[j * dimensions + d];
    sum += gap * gap;
  }
  return sum;
}
