import type { Box, Values } from '../../points.ts';

/**
 * The bounding box of points in up to three dimensions, halved again and again across its widest side.
 * A cell's number has one bit per halving, the first highest, so the cells of any half are consecutive.
 */
export class Grid {
  /** The middle (x, y, z), then the half widths, padding included. */
  readonly box = [0, 0, 0, 0, 0, 0];
  /** Per axis: how far rounding may put a point outside its cell. */
  readonly padding = [0, 0, 0];
  /** Per halving: the axis, and the half width along it of the two new boxes. */
  readonly axes: number[] = [];
  readonly halfWidths: number[] = [];

  private readonly dimensions: number;
  private readonly low: number[];
  /** Per axis: slices per unit of length, and the bits that each slice gives a cell's number. */
  private readonly scales: number[];
  private readonly bits: number[][] = [[0], [0], [0]];

  constructor({ low, high }: Box, halvings: number) {
    const widths = high.map((value, d) => value - low[d]);
    widths.forEach((width, d) => {
      this.padding[d] = (halvings + 4) * Number.EPSILON * Math.max(-low[d], high[d]);
      this.box[d] = low[d] + width / 2;
      this.box[3 + d] = width / 2 + this.padding[d];
    });

    for (let level = 0; level < halvings; level++) {
      const axis = widths.indexOf(Math.max(...widths));
      widths[axis] /= 2;
      this.axes.push(axis);
      this.halfWidths.push(widths[axis] / 2);
      const slices: number[] = [];
      for (const bits of this.bits[axis]) slices.push(bits, bits | (1 << (halvings - 1 - level)));
      this.bits[axis] = slices;
    }
    // The highest point lands just past the last slice, and belongs to it.
    for (const slices of this.bits) slices.push(slices[slices.length - 1]);

    this.dimensions = low.length;
    this.low = low;
    this.scales = widths.map((width) => (Number.isFinite(1 / width) ? 1 / width : 0));
  }

  /** Fills in the cells of the points from `start` up to `end`. */
  findCells(values: Values, cells: Uint16Array, start: number, end: number): void {
    const { dimensions } = this;
    const [lowX, lowY = 0, lowZ = 0] = this.low;
    const [scaleX, scaleY = 0, scaleZ = 0] = this.scales;
    const [bitsX, bitsY, bitsZ] = this.bits;
    for (let i = start, offset = start * dimensions; i < end; i++, offset += dimensions) {
      let cell = bitsX[((values[offset] - lowX) * scaleX) | 0];
      if (dimensions > 1) cell |= bitsY[((values[offset + 1] - lowY) * scaleY) | 0];
      if (dimensions > 2) cell |= bitsZ[((values[offset + 2] - lowZ) * scaleZ) | 0];
      cells[i] = cell;
    }
  }
}
