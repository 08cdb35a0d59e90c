/** Lloyd's algorithm with no shortcut and no care for rounding. An empty cluster stays put. */

export function plainCost(point, centroid, centre) {
  const gaps = point.map((value, d) => Math.abs(value - centroid[d]));
  return gaps.reduce((sum, gap) => sum + (centre === 'mean' ? gap * gap : gap), 0);
}

export function plainAssign(rows, centroids, centre) {
  return rows.map((point) => {
    const costs = centroids.map((centroid) => plainCost(point, centroid, centre));
    return costs.indexOf(Math.min(...costs));
  });
}

export function plainCentre(members, centre) {
  return members[0].map((_, d) => {
    const column = members.map((point) => point[d]).sort((a, b) => a - b);
    if (centre === 'mean') return column.reduce((a, b) => a + b) / column.length;
    return (column[(column.length - 1) >> 1] + column[column.length >> 1]) / 2;
  });
}

/** The labels of every assign. */
export function plainRun(rows, init, centre) {
  const history = [];
  for (let centroids = init; history.length < 2 || history.at(-1).join() !== history.at(-2).join(); ) {
    const labels = plainAssign(rows, centroids, centre);
    history.push(labels);
    centroids = centroids.map((old, cluster) => {
      const members = rows.filter((_, row) => labels[row] === cluster);
      return members.length > 0 ? plainCentre(members, centre) : old;
    });
  }
  return history;
}
