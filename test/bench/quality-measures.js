import { centroid, distance } from '../../lib/index.js';

/** The mean of each true cluster. */
export function trueCentroids(rows, labels) {
  const groups = new Map();
  rows.forEach((row, i) => {
    if (!groups.has(labels[i])) groups.set(labels[i], []);
    groups.get(labels[i]).push(row);
  });
  return [...groups.values()].map(centroid);
}

/** Centroid index 0: map each set of centroids to its nearest in the other, and no one is left out. */
export function findsEveryCluster(found, truth) {
  const reachesAll = (from, to) => {
    const nearest = from.map((a) => {
      const distances = to.map((b) => distance(a, b));
      return distances.indexOf(Math.min(...distances));
    });
    return new Set(nearest).size === to.length;
  };
  return reachesAll(found, truth) && reachesAll(truth, found);
}
