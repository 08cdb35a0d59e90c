import { mix } from '../palette.ts';
import type { PaneState } from '../pane-state.ts';
import { type Pixels, toPixel } from '../raster/pixels.ts';
import { Regions } from '../raster/regions.ts';
import { hasOverlay } from '../scene.ts';
import { paintWalls } from './box.ts';
import { flatTicks } from './ticks.ts';

const TINT = 0.1;
const BORDER_OPACITY = 0.3;
const GRID_OPACITY = 0.055;

/** Tints each centroid's Voronoi region, and draws the borders between them. */
function paintRegions(pixels: Pixels, { scene, centroids, frame, palette }: PaneState): void {
  const { data, width, height, resolution } = pixels;
  const onScreen = Float64Array.from(centroids.flatMap(({ x, y }) => [x * resolution, y * resolution]));
  const regions = new Regions(onScreen, frame.distance, scene.view.stretch);
  const ink = toPixel(palette.ink);
  const line = resolution;

  for (let y = 0; y < height; y++) {
    const segments = regions.along(0, y + 0.5, width);
    let x = 0;
    for (const { label, end } of segments) {
      const tint = toPixel(mix(palette.background, palette.clusters[label], TINT));
      data.fill(tint, y * width + x, y * width + Math.round(end));
      x = Math.round(end);
    }
    for (const { end } of segments.slice(0, -1)) pixels.fill(end - line / 2, y, line, 1, ink, BORDER_OPACITY);
  }
  // Rows alone would miss the borders that run along them.
  for (let x = 0; x < width; x++) {
    for (const { end } of regions.along(1, x + 0.5, height).slice(0, -1)) {
      pixels.fill(x, end - line / 2, 1, line, ink, BORDER_OPACITY);
    }
  }
}

function paintGrid(pixels: Pixels, pane: PaneState): void {
  const { width, height, resolution } = pixels;
  const ink = toPixel(pane.palette.ink);
  const line = Math.max(1, Math.round(resolution));
  for (const { at } of flatTicks(pane, 0))
    pixels.fill(Math.floor(at * resolution), 0, line, height, ink, GRID_OPACITY);
  for (const { at } of flatTicks(pane, 1))
    pixels.fill(0, Math.floor(at * resolution), width, line, ink, GRID_OPACITY);
}

/** What lies beneath the points. */
export function paintGround(pixels: Pixels, pane: PaneState): void {
  if (hasOverlay(pane.scene, 'regions') && pane.centroids.length > 0) paintRegions(pixels, pane);
  else pixels.data.fill(toPixel(pane.palette.background));
  if (pane.camera.turn) paintWalls(pixels, pane, pane.camera.turn);
  else if (pane.scene.look === 'annotated') paintGrid(pixels, pane);
}
