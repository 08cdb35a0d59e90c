import type { Assigner } from './assigner.ts';
import type { Clusters } from './clusters.ts';
import { Metric } from './metric.ts';
import { NearestCentroid } from './nearest.ts';
import type { Points } from './points.ts';
import { LEAF, type Tree, treeOf } from './tree.ts';

/** The owner of a node whose points may have different labels. */
const MIXED = -2;

/**
 * The filtering algorithm (Kanungo et al., 2002), for Euclidean distance. On the way down the tree, a centroid
 * is dropped once another is clearly nearer to the whole box. When one is left, the box's points are all its own.
 */
export class TreeAssigner implements Assigner {
  readonly labels: Int32Array;
  private readonly tree: Tree;
  private readonly metric: Metric;
  private readonly rule: NearestCentroid;
  /** The labels again, in the tree's order. */
  private readonly placed: Int32Array;
  /** Per node: the label of all its points, or MIXED. Out of date below a node that is not MIXED. */
  private owners = new Int32Array([-1]);
  /** The centroids as (x, y, z). */
  private readonly positions: Float64Array;
  /** A stack of lists: the centroids still in the running at each node on the way down. */
  private readonly candidates: number[];
  private clusters: Clusters | undefined;
  private switched = 0;

  constructor(points: Points, k: number) {
    this.tree = treeOf(points);
    this.metric = new Metric(points.dimensions, 'mean');
    this.rule = new NearestCentroid(this.metric, k);
    this.labels = new Int32Array(points.count).fill(-1);
    this.placed = this.labels.slice();
    this.positions = new Float64Array(3 * k);
    this.candidates = [];
    for (let j = 0; j < k; j++) this.candidates.push(j);
  }

  assign(centroids: Float64Array, clusters?: Clusters): number {
    const { dimensions } = this.tree;
    const k = centroids.length / dimensions;
    for (let j = 0; j < k; j++) {
      for (let d = 0; d < dimensions; d++) this.positions[3 * j + d] = centroids[j * dimensions + d];
    }
    this.rule.use(centroids);
    this.clusters = clusters;
    this.switched = 0;
    this.visit(0, 0, k);
    return this.switched;
  }

  /** Labels a node's points, whose nearest centroids are among the candidates from `from` to `to`. */
  private visit(node: number, from: number, to: number): void {
    const end = this.filter(node, from, to);
    if (end - to === 1) {
      this.claim(node, this.candidates[to]);
      return;
    }
    const child = this.tree.firstChild(node);
    this.open(node, child);
    if (child !== LEAF) {
      this.visit(child, to, end);
      this.visit(child + 1, to, end);
    } else if (end - to === 2) this.divideBetweenTwo(node, to);
    else this.divideAmongMany(node, to, end);
  }

  /** Stacks the candidates that could be nearest somewhere in the node's box, and returns where they end. */
  private filter(node: number, from: number, to: number): number {
    const { candidates, positions } = this;
    const { boxes } = this.tree;
    const x = boxes[6 * node];
    const y = boxes[6 * node + 1];
    const z = boxes[6 * node + 2];

    let leader = 0;
    let least = Infinity;
    for (let i = from; i < to; i++) {
      const cost = costAt(positions, candidates[i], x, y, z);
      if (cost < least) {
        least = cost;
        leader = candidates[i];
      }
    }

    const margin = this.margin(node, leader);
    let end = to;
    candidates[end++] = leader;
    for (let i = from; i < to; i++) {
      const rival = candidates[i];
      // The gap between two squared distances is linear in the point, so over the box it varies by this much.
      const swing =
        Math.abs(positions[3 * rival] - positions[3 * leader]) * boxes[6 * node + 3] +
        Math.abs(positions[3 * rival + 1] - positions[3 * leader + 1]) * boxes[6 * node + 4] +
        Math.abs(positions[3 * rival + 2] - positions[3 * leader + 2]) * boxes[6 * node + 5];
      candidates[end] = rival;
      end += +(costAt(positions, rival, x, y, z) - least - 2 * swing <= margin) & +(rival !== leader);
    }
    return end;
  }

  /** Anywhere in the node's box, a cost that exceeds this centroid's by more than the margin is clearly greater. */
  private margin(node: number, centroid: number): number {
    const { boxes } = this.tree;
    let magnitude = 0;
    let reach = 0;
    for (let d = 0; d < 3; d++) {
      const position = this.positions[3 * centroid + d];
      magnitude += Math.abs(position);
      reach += Math.abs(position - boxes[6 * node + d]) + boxes[6 * node + 3 + d];
    }
    const margin = this.metric.tieMargin(magnitude, 3 * reach);
    return margin * (2 * reach + margin);
  }

  /** Marks a node as mixed, first handing its one label down to its children. */
  private open(node: number, child: number): void {
    const owner = this.owners[node];
    if (owner === MIXED) return;
    this.owners[node] = MIXED;
    if (child === LEAF) return;
    if (child + 1 >= this.owners.length) {
      const owners = new Int32Array(this.tree.children.length);
      owners.set(this.owners);
      this.owners = owners;
    }
    this.owners[child] = owner;
    this.owners[child + 1] = owner;
  }

  /** Gives all of a node's points one label. */
  private claim(node: number, label: number): void {
    const owner = this.owners[node];
    if (owner === label) return;
    this.owners[node] = label;
    const { children, spans } = this.tree;
    if (owner === MIXED && children[node] !== LEAF) {
      this.claim(children[node], label);
      this.claim(children[node] + 1, label);
      return;
    }
    const start = spans[2 * node];
    const end = spans[2 * node + 1];
    const { placed, labels } = this;
    if (owner === MIXED) {
      for (let place = start; place < end; place++) if (placed[place] !== label) this.relabel(place, label);
      return;
    }
    const { values, rows, dimensions } = this.tree;
    this.clusters?.moveAll(values, start * dimensions, end * dimensions, owner, label);
    for (let place = start; place < end; place++) {
      placed[place] = label;
      labels[rows[place]] = label;
    }
    this.switched += end - start;
  }

  /** The usual leaf, crossed by one border: a point clearly on one side of it has one candidate left. */
  private divideBetweenTwo(node: number, first: number): void {
    const { positions, placed } = this;
    const { values, dimensions, spans } = this.tree;
    const a = this.candidates[first];
    const b = this.candidates[first + 1];
    const margin = this.margin(node, a);
    // cost at a − cost at b = 2(point − a)·(b − a) − |b − a|²
    const ax = positions[3 * a];
    const ay = positions[3 * a + 1];
    const az = positions[3 * a + 2];
    const dx = 2 * (positions[3 * b] - ax);
    const dy = 2 * (positions[3 * b + 1] - ay);
    const dz = 2 * (positions[3 * b + 2] - az);
    const apart = costAt(positions, b, ax, ay, az);

    const end = spans[2 * node + 1];
    for (let place = spans[2 * node]; place < end; place++) {
      const offset = place * dimensions;
      let gap = (values[offset] - ax) * dx - apart;
      if (dimensions > 1) gap += (values[offset + 1] - ay) * dy;
      if (dimensions > 2) gap += (values[offset + 2] - az) * dz;
      const label = Math.abs(gap) > margin ? a + (b - a) * +(gap > 0) : this.rule.find(values, offset);
      if (label !== placed[place]) this.relabel(place, label);
    }
  }

  private divideAmongMany(node: number, from: number, to: number): void {
    const { candidates, positions, placed } = this;
    const { values, dimensions, spans } = this.tree;
    const margin = this.margin(node, candidates[from]);
    const end = spans[2 * node + 1];
    for (let place = spans[2 * node]; place < end; place++) {
      const offset = place * dimensions;
      const x = values[offset];
      const y = dimensions > 1 ? values[offset + 1] : 0;
      const z = dimensions > 2 ? values[offset + 2] : 0;
      // Most points are still clearly nearest to the centroid they had.
      let label = placed[place] >= 0 ? placed[place] : candidates[from];
      let limit = costAt(positions, label, x, y, z) + margin;
      let close = 0;
      for (let i = from; i < to; i++) {
        close += +(costAt(positions, candidates[i], x, y, z) <= limit) & +(candidates[i] !== label);
      }
      if (close > 0) {
        let least = Infinity;
        limit = Infinity;
        for (let i = from; i < to; i++) {
          const cost = costAt(positions, candidates[i], x, y, z);
          if (cost < least) {
            limit = least;
            least = cost;
            label = candidates[i];
          } else if (cost < limit) limit = cost;
        }
        if (limit - least <= margin) label = this.rule.find(values, offset);
      }
      if (label !== placed[place]) this.relabel(place, label);
    }
  }

  private relabel(place: number, label: number): void {
    const { values, rows, dimensions } = this.tree;
    this.clusters?.move(values, place * dimensions, this.placed[place], label);
    this.placed[place] = label;
    this.labels[rows[place]] = label;
    this.switched++;
  }
}

function costAt(positions: Float64Array, centroid: number, x: number, y: number, z: number): number {
  const dx = x - positions[3 * centroid];
  const dy = y - positions[3 * centroid + 1];
  const dz = z - positions[3 * centroid + 2];
  return dx * dx + dy * dy + dz * dz;
}
