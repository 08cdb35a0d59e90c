import type { Points, Values } from '../points.ts';
import { Grid } from './grid.ts';

/** A tree prunes well only in few dimensions. Missing ones count as 0. */
export const TREE_DIMENSIONS = 3;

const LEAF_SIZE = 64;
const POINTS_PER_CELL = 8;
const MOST_HALVINGS = 16;

/** Values of `children` for a node that has none. */
export const LEAF = -1;
const UNSPLIT = 0;

const trees = new WeakMap<Points, Tree>();

/** The one tree of these points, shared by every run on them. */
export function treeOf(points: Points): Tree {
  const tree = trees.get(points) ?? new Tree(points);
  trees.set(points, tree);
  return tree;
}

/**
 * A k-d tree, built many levels at a time by sorting a node's points into a grid. A crowded cell is split in turn
 * only when its children are asked for. Node 0 is the root. A node's points lie side by side in `values`, and those
 * of a leaf never change places.
 */
export class Tree {
  readonly dimensions: number;
  readonly values: Float64Array;
  /** The row of the point at each place. */
  readonly rows: Int32Array;
  /** Per node: its first place, and the one after its last. */
  spans: Int32Array;
  /** Per node: the middle (x, y, z) of a box that holds its points, then the half widths. */
  boxes: Float64Array;
  /** Per node: its first child, which the second follows. */
  children: Int32Array;
  private size = 1;

  constructor({ values, count, dimensions }: Points) {
    const capacity = 1 + 4 * Math.ceil(count / LEAF_SIZE);
    this.dimensions = dimensions;
    this.values = new Float64Array(values.length);
    this.rows = new Int32Array(count);
    this.spans = new Int32Array(2 * capacity);
    this.boxes = new Float64Array(6 * capacity);
    this.children = new Int32Array(capacity);
    this.spans[1] = count;
    this.split(0, values);
  }

  /** A node's first child, or LEAF. May replace the per-node arrays with longer ones. */
  firstChild(node: number): number {
    if (this.children[node] === UNSPLIT) {
      const start = this.spans[2 * node];
      const end = this.spans[2 * node + 1];
      const values = this.values.slice(start * this.dimensions, end * this.dimensions);
      this.split(node, values, this.rows.slice(start, end));
    }
    return this.children[node];
  }

  /** Puts a node's points in their places, cell by cell, and adds the nodes below it. */
  private split(node: number, values: Values, rows?: Int32Array): void {
    const { dimensions } = this;
    const count = values.length / dimensions;
    const halvings = Math.min(MOST_HALVINGS, Math.max(1, Math.ceil(Math.log2(count / POINTS_PER_CELL))));
    const grid = new Grid(values, dimensions, halvings);
    const cells = grid.cellsOf(values);

    // A counting sort, after which cell c runs from starts[c] to starts[c + 1].
    const starts = new Int32Array(2 ** halvings + 2);
    starts[0] = this.spans[2 * node];
    accumulate(cells, starts);
    this.scatter(values, rows, cells, starts);

    this.boxes.set(grid.box, 6 * node);
    this.addBelow(node, grid, starts, 0, 0);
    // Points that no grid can part are equal, or all but.
    if (this.children[node] === UNSPLIT) this.children[node] = LEAF;
  }

  private scatter(
    from: Values,
    fromRows: Int32Array | undefined,
    cells: Uint16Array,
    starts: Int32Array,
  ): void {
    const { values, rows, dimensions } = this;
    for (let i = 0; i < cells.length; i++) {
      const place = starts[cells[i] + 1]++;
      rows[place] = fromRows ? fromRows[i] : i;
      values[place * dimensions] = from[i * dimensions];
      if (dimensions > 1) values[place * dimensions + 1] = from[i * dimensions + 1];
      if (dimensions > 2) values[place * dimensions + 2] = from[i * dimensions + 2];
    }
  }

  /** Completes a node that covers the cells from `cell` on that share their first `level` halvings. */
  private addBelow(node: number, grid: Grid, starts: Int32Array, cell: number, level: number): void {
    const width = 1 << (grid.axes.length - level);
    const start = starts[cell];
    const end = starts[cell + width];
    this.spans[2 * node] = start;
    this.spans[2 * node + 1] = end;
    this.children[node] = end - start > LEAF_SIZE ? UNSPLIT : LEAF;
    if (end - start <= LEAF_SIZE || width === 1) return;

    const upper = cell + (width >> 1);
    if (starts[upper] === start || starts[upper] === end) {
      // One half is empty, so the node shrinks to the other.
      const side = starts[upper] === start ? 1 : -1;
      this.halveBox(node, node, grid, level, side);
      this.addBelow(node, grid, starts, side > 0 ? upper : cell, level + 1);
      return;
    }
    if (this.size + 2 > this.children.length) this.grow();
    const child = this.size;
    this.size += 2;
    this.children[node] = child;
    this.halveBox(node, child, grid, level, -1);
    this.halveBox(node, child + 1, grid, level, 1);
    this.addBelow(child, grid, starts, cell, level + 1);
    this.addBelow(child + 1, grid, starts, upper, level + 1);
  }

  private halveBox(from: number, to: number, grid: Grid, level: number, side: number): void {
    const { boxes } = this;
    const axis = grid.axes[level];
    for (let i = 0; i < 6; i++) boxes[6 * to + i] = boxes[6 * from + i];
    boxes[6 * to + axis] += side * grid.halfWidths[level];
    boxes[6 * to + 3 + axis] = grid.halfWidths[level] + grid.padding[axis];
  }

  private grow(): void {
    const { spans, boxes, children } = this;
    this.spans = new Int32Array(2 * spans.length);
    this.boxes = new Float64Array(2 * boxes.length);
    this.children = new Int32Array(2 * children.length);
    this.spans.set(spans);
    this.boxes.set(boxes);
    this.children.set(children);
  }
}

/** Leaves the first place of cell c in starts[c + 1], given that of cell 0 in starts[0]. */
function accumulate(cells: Uint16Array, starts: Int32Array): void {
  for (let i = 0; i < cells.length; i++) starts[cells[i] + 2]++;
  for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
}
