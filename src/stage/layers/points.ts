import { colourOf, markerOf, mix, ORIGINAL_CENTROID } from '../palette.ts';
import type { PaneState } from '../pane-state.ts';
import { type Pixels, type Stamp, toPixel } from '../raster/pixels.ts';
import { CROWDING_LEVELS, type Placement } from '../raster/placement.ts';
import { CIRCLE, stampOf } from '../raster/stamps.ts';
import { hasOverlay } from '../scene.ts';

/** The sides of the original's squares, in drawn units. */
const ORIGINAL_SIDE = { point: 5, centroid: 20 };
const LONE_POINT_OPACITY = 0.3;
const CHANCE_LEVELS = 16;

/** Sorts the points into classes that each have one colour and marker: clusters, or chances of being picked. */
interface Classes {
  /** For each row, a class from −1 up. */
  readonly of: Int16Array;
  readonly count: number;
  colour(type: number): number;
  stamp(type: number, size: number): Stamp;
}

function classesOf({ frame, palette }: PaneState): Classes {
  if (!frame.picking) {
    return {
      of: frame.labels,
      count: palette.clusters.length,
      colour: (label) => colourOf(palette, label),
      stamp: (label, size) => stampOf(markerOf(label), size),
    };
  }
  const { chances, greatest } = frame.picking;
  const levels = new Int16Array(chances.length);
  for (let row = 0; row < chances.length; row++)
    levels[row] = Math.round((CHANCE_LEVELS * chances[row]) / greatest);
  const unlikely = mix(palette.background, palette.unassigned, 0.6);
  return {
    of: levels,
    count: CHANCE_LEVELS + 1,
    colour: (level) => mix(unlikely, palette.accent, Math.sqrt(Math.max(0, level) / CHANCE_LEVELS)),
    // The area grows with the chance.
    stamp: (level, size) => stampOf(CIRCLE, size * Math.sqrt(0.3 + (2.2 * level) / CHANCE_LEVELS)),
  };
}

/** One dot for each occupied pixel, stronger where more points share it. */
function paintDots(pixels: Pixels, { palette }: PaneState, placement: Placement, classes: Classes): void {
  const stride = CROWDING_LEVELS + 1;
  const shades = Int32Array.from({ length: (classes.count + 1) * stride }, (_, i) => {
    const opacity = LONE_POINT_OPACITY + ((1 - LONE_POINT_OPACITY) * (i % stride)) / CROWDING_LEVELS;
    return toPixel(mix(palette.background, classes.colour(Math.floor(i / stride) - 1), opacity));
  });
  const { data, width, height } = pixels;
  const { owners, crowding } = placement;
  const types = classes.of;
  const side = Math.max(1, Math.round(placement.markerSize * pixels.resolution));
  for (let i = 0; i < data.length; i++) {
    if (crowding[i] === 0) continue;
    const pixel = shades[(types[owners[i]] + 1) * stride + crowding[i]];
    if (side === 1) data[i] = pixel;
    else {
      const left = Math.max(0, Math.min(width - side, (i % width) - (side >> 1)));
      const top = Math.max(0, Math.min(height - side, Math.floor(i / width) - (side >> 1)));
      for (let y = top; y < top + side; y++)
        for (let x = left; x < left + side; x++) data[y * width + x] = pixel;
    }
  }
}

function paintMarkers(pixels: Pixels, pane: PaneState, placement: Placement, classes: Classes): void {
  const { scene, camera, frame, fade } = pane;
  const { positions } = scene.view;
  const { resolution } = pixels;
  const size = placement.markerSize * resolution;
  const squareSide = Math.max(
    1,
    Math.round(Math.min(size, ORIGINAL_SIDE.point * camera.scaleX * resolution)),
  );
  const stamps: Stamp[] = [];
  for (const row of placement.rows) {
    const x = camera.screenX(positions[2 * row]) * resolution;
    const y = camera.screenY(positions[2 * row + 1]) * resolution;
    let type = classes.of[row];
    let colour = classes.colour(type);
    if (fade && !frame.picking && fade.from[row] !== type) {
      colour = mix(classes.colour(fade.from[row]), colour, fade.progress);
      if (fade.progress < 0.5) type = fade.from[row];
    }
    if (scene.look === 'original') {
      pixels.fill(Math.round(x), Math.round(y), squareSide, squareSide, toPixel(colour));
    } else {
      stamps[type + 1] ??= classes.stamp(type, size);
      pixels.stamp(stamps[type + 1], x, y, toPixel(colour), 0.9);
    }
  }
}

function paintSwitchedRings(
  pixels: Pixels,
  { scene, camera, frame, palette }: PaneState,
  size: number,
): void {
  const { positions } = scene.view;
  const { resolution } = pixels;
  const ring = stampOf(CIRCLE, (1.3 * size + 6) * resolution, 1.25 * resolution);
  for (const row of frame.switchedRows ?? []) {
    const x = camera.screenX(positions[2 * row]) * resolution;
    pixels.stamp(ring, x, camera.screenY(positions[2 * row + 1]) * resolution, toPixel(palette.ink), 0.85);
  }
}

/** The side of the original's centroid squares in CSS pixels. It stops growing with the points' squares. */
export function originalCentroidSide(scale: number): number {
  return ORIGINAL_SIDE.centroid * Math.min(3, Math.max(0.3, scale));
}

/** As in the original, a square's top-left corner is at the centroid. */
function paintOriginalCentroids(pixels: Pixels, { camera, centroids }: PaneState): void {
  const { resolution } = pixels;
  const side = originalCentroidSide(camera.scaleX) * resolution;
  for (let i = 0; i < centroids.length; i += 2) {
    const x = camera.screenX(centroids[i]) * resolution;
    pixels.fill(x, camera.screenY(centroids[i + 1]) * resolution, side, side, toPixel(ORIGINAL_CENTROID));
  }
}

/** Every point, coloured by cluster. In the Original look the centroids lie beneath them, unless that would bury them. */
export function paintPoints(pixels: Pixels, pane: PaneState, placement: Placement): void {
  const original = pane.scene.look === 'original';
  const classes = classesOf(pane);
  if (original && !placement.dense) paintOriginalCentroids(pixels, pane);
  (placement.dense ? paintDots : paintMarkers)(pixels, pane, placement, classes);
  if (original && placement.dense) paintOriginalCentroids(pixels, pane);
  if (hasOverlay(pane.scene, 'switched')) paintSwitchedRings(pixels, pane, placement.markerSize);
}
