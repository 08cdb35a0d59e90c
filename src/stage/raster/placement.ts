import type { Camera } from '../camera.ts';
import type { Pixels } from './pixels.ts';

/** A marker's size in CSS pixels is `spacing` times the mean distance between the places in view. */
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
  /** When not dense: the rows in view, less those hidden beneath a later one on the same pixel. */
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

    // Points on the same pixel take the room of one, so a million ratings from 1 to 5 still get large markers.
    const { inView, places } = this.scatter(positions, camera, pixels);
    const side = Math.min(camera.width - camera.plotLeft, camera.plotBottom);
    this.markerSize = Math.min(MARKER.largest, (MARKER.spacing * side) / Math.sqrt(places));
    // A small stage shrinks the spacing, but a few thousand markers still read better than dots.
    if (places <= 2000) this.markerSize = Math.max(this.markerSize, MARKER.smallestShaped);
    this.dense = this.markerSize < MARKER.smallestShaped;
    if (this.dense) this.shade(inView / places);
    else this.listRows(positions, camera, pixels);
  }

  /** Counts the points on each pixel, up to 255, how many are in view, and how many pixels they fall on. */
  private scatter(
    positions: Float32Array,
    camera: Camera,
    { width, height, resolution }: Pixels,
  ): { inView: number; places: number } {
    const { owners, crowding } = this;
    const scaleX = camera.scaleX * resolution;
    const scaleY = camera.scaleY * resolution;
    const originX = camera.originX * resolution;
    const originY = camera.originY * resolution;
    const count = positions.length / 2;
    crowding.fill(0);
    let inView = 0;
    let places = 0;
    for (let row = 0; row < count; row++) {
      const x = originX + positions[2 * row] * scaleX;
      const y = originY + positions[2 * row + 1] * scaleY;
      if (x >= 0 && x < width && y >= 0 && y < height) {
        const index = (y | 0) * width + (x | 0);
        owners[index] = row;
        if (crowding[index] === 0) places++;
        if (crowding[index] < 255) crowding[index]++;
        inView++;
      }
    }
    return { inView, places };
  }

  /** Turns counts into shades, on a logarithmic scale. */
  private shade(averageCount: number): void {
    const { crowding } = this;
    const crowded = Math.min(255, CROWDED * averageCount);
    const shades = Uint8Array.from({ length: 256 }, (_, count) =>
      count === 0 ? 0 : Math.round(CROWDING_LEVELS * Math.min(1, Math.log1p(count) / Math.log1p(crowded))),
    );
    for (let i = 0; i < crowding.length; i++) crowding[i] = shades[crowding[i]];
  }

  /** Includes the points just outside the pane, whose markers reach into it. */
  private listRows(positions: Float32Array, camera: Camera, pixels: Pixels): void {
    const { resolution } = pixels;
    const reach = Math.ceil(MARKER.largest * resolution);
    const width = pixels.width + 2 * reach;
    const height = pixels.height + 2 * reach;
    const taken = new Uint8Array(width * height);
    const rows: number[] = [];
    for (let row = positions.length / 2 - 1; row >= 0; row--) {
      // The half rounds to the nearest pixel.
      const x = camera.screenX(positions[2 * row]) * resolution + reach + 0.5;
      const y = camera.screenY(positions[2 * row + 1]) * resolution + reach + 0.5;
      if (x >= 0 && x < width && y >= 0 && y < height) {
        const index = (y | 0) * width + (x | 0);
        if (taken[index] === 0) rows.push(row);
        taken[index] = 1;
      }
    }
    this.rows = rows.reverse();
  }
}
