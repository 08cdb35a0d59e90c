import { TreeAssigner } from './tree-assigner.ts';

/** With Euclidean distance, the gap between two costs is linear in the point, and borders are straight. */
export class EuclideanTreeAssigner extends TreeAssigner {
  /** In the box last filtered, a cost that exceeds the least by more than this does not tie with it. */
  private margin = 0;

  protected override filter(node: number, from: number, to: number): number {
    const { candidates, positions } = this;
    const { boxes } = this.tree;
    const x = boxes[6 * node];
    const y = boxes[6 * node + 1];
    const z = boxes[6 * node + 2];
    const halfX = boxes[6 * node + 3];
    const halfY = boxes[6 * node + 4];
    const halfZ = boxes[6 * node + 5];

    const leader = this.leaderAt(x, y, z, from, to);
    const least = costAt(positions, leader, x, y, z);
    const leaderX = positions[3 * leader];
    const leaderY = positions[3 * leader + 1];
    const leaderZ = positions[3 * leader + 2];
    const reach = Math.sqrt(least) + halfX + halfY + halfZ;
    const blur = this.metric.tieMargin(Math.abs(x) + Math.abs(y) + Math.abs(z), 3 * reach);
    const margin = blur * (2 * reach + blur);
    this.margin = margin;

    let end = to;
    candidates[end++] = leader;
    for (let i = from; i < to; i++) {
      const rival = candidates[i];
      // Between the middle of the box and a corner, the gap changes by twice this at most.
      const swing =
        Math.abs(positions[3 * rival] - leaderX) * halfX +
        Math.abs(positions[3 * rival + 1] - leaderY) * halfY +
        Math.abs(positions[3 * rival + 2] - leaderZ) * halfZ;
      candidates[end] = rival;
      end += +(costAt(positions, rival, x, y, z) - least - 2 * swing <= margin) & +(rival !== leader);
    }
    return end;
  }

  protected override divide(node: number, from: number, to: number): void {
    const { spans } = this.tree;
    if (to - from === 2) this.divideInTwo(spans[2 * node], spans[2 * node + 1], from);
    else if (to - from === 3) this.divideInThree(spans[2 * node], spans[2 * node + 1], from);
    else this.divideInMany(spans[2 * node], spans[2 * node + 1], from, to);
  }

  /** The usual leaf, crossed by one border: a point clearly on one side of it has one candidate left. */
  private divideInTwo(start: number, end: number, first: number): void {
    const { positions, slotLabels, margin } = this;
    const { values, dimensions } = this.tree;
    const a = this.candidates[first];
    const b = this.candidates[first + 1];
    // cost at a − cost at b = (point − a) · 2(b − a) − |b − a|²
    const ax = positions[3 * a];
    const ay = positions[3 * a + 1];
    const az = positions[3 * a + 2];
    const dx = 2 * (positions[3 * b] - ax);
    const dy = 2 * (positions[3 * b + 1] - ay);
    const dz = 2 * (positions[3 * b + 2] - az);
    const apart = costAt(positions, b, ax, ay, az);

    for (
      let slot = start, offset = start * dimensions;
      slot < end;
      slot++, offset = (offset + dimensions) | 0
    ) {
      let gap = (values[offset] - ax) * dx - apart;
      if (dimensions > 1) gap += (values[offset + 1] - ay) * dy;
      if (dimensions > 2) gap += (values[offset + 2] - az) * dz;
      const label = Math.abs(gap) > margin ? a ^ ((a ^ b) & -+(gap > 0)) : this.rule.find(values, offset);
      if (label !== slotLabels[slot]) this.relabel(slot, label);
    }
  }

  /** A leaf where three clusters meet, with the gaps from a to b and to c worked out as for two. */
  private divideInThree(start: number, end: number, first: number): void {
    const { candidates, positions, slotLabels, margin } = this;
    const { values, dimensions } = this.tree;
    const a = candidates[first];
    const b = candidates[first + 1];
    const c = candidates[first + 2];
    const ax = positions[3 * a];
    const ay = positions[3 * a + 1];
    const az = positions[3 * a + 2];
    const bx = 2 * (positions[3 * b] - ax);
    const by = 2 * (positions[3 * b + 1] - ay);
    const bz = 2 * (positions[3 * b + 2] - az);
    const cx = 2 * (positions[3 * c] - ax);
    const cy = 2 * (positions[3 * c + 1] - ay);
    const cz = 2 * (positions[3 * c + 2] - az);
    const apartB = costAt(positions, b, ax, ay, az);
    const apartC = costAt(positions, c, ax, ay, az);

    for (
      let slot = start, offset = start * dimensions;
      slot < end;
      slot++, offset = (offset + dimensions) | 0
    ) {
      const x = values[offset] - ax;
      const y = dimensions > 1 ? values[offset + 1] - ay : 0;
      const z = dimensions > 2 ? values[offset + 2] - az : 0;
      const gapB = x * bx + y * by + z * bz - apartB;
      const gapC = x * cx + y * cy + z * cz - apartC;
      const isA = +(gapB < -margin) & +(gapC < -margin);
      const isB = +(gapB > margin) & +(gapB - gapC > margin);
      const isC = +(gapC > margin) & +(gapC - gapB > margin);
      const label = isA | isB | isC ? (a & -isA) | (b & -isB) | (c & -isC) : this.rule.find(values, offset);
      if (label !== slotLabels[slot]) this.relabel(slot, label);
    }
  }

  private divideInMany(start: number, end: number, from: number, to: number): void {
    const { slotLabels } = this;
    const { values, dimensions } = this.tree;
    for (
      let slot = start, offset = start * dimensions;
      slot < end;
      slot++, offset = (offset + dimensions) | 0
    ) {
      const x = values[offset];
      const y = dimensions > 1 ? values[offset + 1] : 0;
      const z = dimensions > 2 ? values[offset + 2] : 0;
      // Most points are still clearly nearest to the centroid that they had.
      if (slotLabels[slot] >= 0 && this.isUnrivalled(slotLabels[slot], x, y, z, from, to)) continue;
      let label = this.leaderAt(x, y, z, from, to);
      if (!this.isUnrivalled(label, x, y, z, from, to)) label = this.rule.find(values, offset);
      if (label !== slotLabels[slot]) this.relabel(slot, label);
    }
  }

  /** The candidate of least cost at a position, with no care for ties. */
  private leaderAt(x: number, y: number, z: number, from: number, to: number): number {
    const { candidates, positions } = this;
    let leader = 0;
    let least = Infinity;
    for (let i = from; i < to; i++) {
      const cost = costAt(positions, candidates[i], x, y, z);
      if (cost < least) {
        least = cost;
        leader = candidates[i];
      }
    }
    return leader;
  }

  private isUnrivalled(label: number, x: number, y: number, z: number, from: number, to: number): boolean {
    const { candidates, positions } = this;
    const limit = costAt(positions, label, x, y, z) + this.margin;
    let rivals = 0;
    for (let i = from; i < to; i++) {
      rivals += +(costAt(positions, candidates[i], x, y, z) <= limit) & +(candidates[i] !== label);
    }
    return rivals === 0;
  }
}

function costAt(positions: number[], centroid: number, x: number, y: number, z: number): number {
  const dx = x - positions[3 * centroid];
  const dy = y - positions[3 * centroid + 1];
  const dz = z - positions[3 * centroid + 2];
  return dx * dx + dy * dy + dz * dz;
}
