import type { Camera } from './camera.ts';
import type { Pixels } from './pixels.ts';

/** A marker's size in CSS pixels is `spacing` times the mean distance between the points in view. */
const MARKER = { spacing: 0.42, largest: 15, smallestShaped: 2.5 };
/** Shades from a lone point to a crowded pixel. */
export const CROWDING_LEVELS = 8;
/** How many times the average count makes a pixel fully crowded. */
const CROWDED = 3;

/**
 * Where the points fall on the screen. It depends on the camera and not on the labels,
 * so while a run plays, a frame costs a look-up for each occupied pixel however many points there are.
 */
export class Placement {
  /** In CSS pixels. */
  markerSize = 0;
  /** Whether the points in view are too many for shaped markers. */
  dense = false;
  /** When not dense: the rows in view. */
  rows: number[] = [];
  /** For each pixel: the last row that falls on it, and a shade from 1 to CROWDING_LEVELS, or 0 for no point. */
  owners = new Int32Array(0);
  crowding = new Uint8Array(0);

  private positions: Float32Array | null = null;
  private key = '';

  update(positions: Float32Array, camera: Camera, pixels: Pixels): void {
    const key = [
      camera.scaleY,
      camera.originX,
      camera.originY,
      pixels.width,
      pixels.height,
      pixels.resolution,
    ].join();
    if (positions === this.positions && key === this.key) return;
    this.positions = positions;
    this.key = key;
    if (this.owners.length !== pixels.data.length) {
      this.owners = new Int32Array(pixels.data.length);
      this.crowding = new Uint8Array(pixels.data.length);
    }

    const inView = this.scatter(positions, camera, pixels);
    const side = Math.min(camera.width - camera.plotLeft, camera.plotBottom);
    this.markerSize = Math.min(MARKER.largest, (MARKER.spacing * side) / Math.sqrt(inView));
    // A small stage shrinks the spacing, but a few thousand markers still read better than dots.
    if (inView <= 2000) this.markerSize = Math.max(this.markerSize, MARKER.smallestShaped);
    this.dense = this.markerSize < MARKER.smallestShaped;
    if (this.dense) this.shade(inView);
    else this.listRows(positions, camera);
  }

  /** Counts the points on each pixel, up to 255, and returns how many are in view. */
  private scatter(positions: Float32Array, camera: Camera, { width, height, resolution }: Pixels): number {
    const { owners, crowding } = this;
    const scaleX = camera.scaleX * resolution;
    const scaleY = camera.scaleY * resolution;
    const originX = camera.originX * resolution;
    const originY = camera.originY * resolution;
    const count = positions.length / 2;
    crowding.fill(0);
    let inView = 0;
    for (let row = 0; row < count; row++) {
      const x = originX + positions[2 * row] * scaleX;
      const y = originY + positions[2 * row + 1] * scaleY;
      if (x >= 0 && x < width && y >= 0 && y < height) {
        const index = (y | 0) * width + (x | 0);
        owners[index] = row;
        if (crowding[index] < 255) crowding[index]++;
        inView++;
      }
    }
    return inView;
  }

  /** Turns counts into shades, on a logarithmic scale. */
  private shade(inView: number): void {
    const { crowding } = this;
    let occupied = 0;
    for (let i = 0; i < crowding.length; i++) if (crowding[i] > 0) occupied++;
    const crowded = Math.min(255, (CROWDED * inView) / occupied);
    const shades = Uint8Array.from({ length: 256 }, (_, count) =>
      count === 0 ? 0 : Math.round(CROWDING_LEVELS * Math.min(1, Math.log1p(count) / Math.log1p(crowded))),
    );
    for (let i = 0; i < crowding.length; i++) crowding[i] = shades[crowding[i]];
  }

  /** Includes the points just outside the pane, whose markers reach into it. */
  private listRows(positions: Float32Array, camera: Camera): void {
    const reach = MARKER.largest;
    this.rows = [];
    for (let row = 0; row < positions.length / 2; row++) {
      const x = camera.screenX(positions[2 * row]);
      const y = camera.screenY(positions[2 * row + 1]);
      if (x > -reach && x < camera.width + reach && y > -reach && y < camera.height + reach)
        this.rows.push(row);
    }
  }
}
