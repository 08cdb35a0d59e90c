/** Lloyd's algorithm by the rules of a run, in exact fractions. Points and the start are whole numbers (BigInt). */

const abs = (value) => (value < 0n ? -value : value);
const less = (a, b) => a.top * b.bottom < b.top * a.bottom;
const toNumber = ({ top, bottom }) => Number(top) / Number(bottom);

function cost(point, { tops, bottom }, distance) {
  const gaps = point.map((value, d) => abs(value * bottom - tops[d]));
  return distance === 'manhattan'
    ? { top: gaps.reduce((sum, gap) => sum + gap), bottom }
    : { top: gaps.reduce((sum, gap) => sum + gap * gap, 0n), bottom: bottom * bottom };
}

function nearest(point, centroids, distance) {
  return centroids
    .map((centroid, label) => centroid && { label, ...cost(point, centroid, distance) })
    .filter(Boolean)
    .reduce((best, next) => (less(next, best) ? next : best));
}

function centreOf(members, centre) {
  const columns = members[0].map((_, d) => members.map((point) => point[d]));
  if (centre === 'mean') {
    return { tops: columns.map((column) => column.reduce((a, b) => a + b)), bottom: BigInt(members.length) };
  }
  const sorted = columns.map((column) => column.sort((a, b) => Number(a - b)));
  return { tops: sorted.map((each) => each[(each.length - 1) >> 1] + each[each.length >> 1]), bottom: 2n };
}

function update(points, labels, old, { centre, distance, empty }) {
  const centroids = old.map((_, cluster) => {
    const members = points.filter((_, row) => labels[row] === cluster);
    return members.length > 0 ? centreOf(members, centre) : null;
  });
  for (const cluster of centroids.keys()) {
    if (centroids[cluster] || empty === 'stay') continue;
    const farthest = points
      .map((point) => ({ point, ...nearest(point, centroids, distance) }))
      .reduce((best, next) => (less(best, next) ? next : best));
    if (farthest.top > 0n) centroids[cluster] = { tops: farthest.point, bottom: 1n };
  }
  return centroids.map((centroid, cluster) => centroid ?? old[cluster]);
}

/** Every assign up to convergence or a repeat: its labels, and its centroids and SSE as the nearest numbers. */
export function exactRun(points, init, rules) {
  const assigns = [];
  const states = new Set();
  let centroids = init.map((tops) => ({ tops, bottom: 1n }));
  for (;;) {
    const joined = points.map((point) => nearest(point, centroids, rules.distance));
    const labels = joined.map(({ label }) => label);
    const converged = assigns.at(-1)?.labels.every((label, row) => label === labels[row]);
    assigns.push({
      labels,
      centroids: centroids.map(({ tops, bottom }) => tops.map((top) => toNumber({ top, bottom }))),
      sse: joined.reduce((sum, each) => sum + toNumber(each), 0),
    });
    const state = JSON.stringify(assigns.at(-1).centroids);
    if (converged || states.has(state)) return { assigns, converged: converged === true };
    states.add(state);
    centroids = update(points, labels, centroids, rules);
  }
}
