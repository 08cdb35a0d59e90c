import { OPAQUE, opacityOf } from '../../data/photo/bitmap.ts';
import type { Copy } from '../../data/photo/preview.ts';
import { inkOn, mix } from '../palette.ts';
import { type Pixels, toPixel } from '../raster/pixels.ts';

/** How far the other pixels fade while a cluster is lit. */
const DIMMING = 0.84;
/** What shows through a transparent pixel: squares of this many CSS pixels. */
const CHECKS = { side: 8, shades: [0xffffff, 0xd9dce3] };

export interface Recolouring {
  readonly labels: Int16Array;
  /** For each cluster, 0xRRGGBB. */
  readonly colours: readonly number[];
  /** The share of the width, from the left, that keeps its own colours. */
  readonly divider: number;
  /** The cluster whose pixels stand out. */
  readonly lit: number | null;
}

/** Paints a copy of the same size in its clusters' colours. A pixel that has no cluster yet keeps its own. */
export function recolour(
  pixels: Pixels,
  { pixels: own, rows }: Copy,
  { labels, colours, divider, lit }: Recolouring,
): void {
  const { data, width, height } = pixels;
  const table = Int32Array.from(colours, toPixel);
  const checks = CHECKS.shades.map(toPixel);
  const side = Math.ceil(CHECKS.side * pixels.resolution);
  const edge = Math.round(divider * width);
  // The rest fades to black or white, whichever the lit colour stands out from.
  const shade = lit === null ? 0 : inkOn(colours[lit]);
  const solid = toPixel(0);
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      const opacity = opacityOf(own[i]);
      const label = opacity === 0 ? -1 : labels[rows[i]];
      let pixel = x < edge || label < 0 ? own[i] : table[label];
      if (opacity < OPAQUE) pixel = mix(checks[((x / side) ^ (y / side)) & 1], pixel, opacity / OPAQUE);
      if (lit !== null && label !== lit) pixel = mix(pixel, shade, DIMMING);
      data[i] = solid | pixel;
    }
  }
}
