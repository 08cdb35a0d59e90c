import { encode } from 'fast-png';
import type { Pauser } from '../pauses.ts';
import { type Bitmap, channelsOf, colourOfPixel, OPAQUE, opacityOf, pixelOf } from './bitmap.ts';
import { type ColourIndex, NO_ROW } from './colours.ts';

const MOST_ENTRIES = 256;
const DEPTHS = [1, 2, 4, 8] as const;
/** Steps that opacity may be rounded to. Each divides 255, so clear stays clear and opaque stays opaque. */
const OPACITY_STEPS = [1, 3, 5, 15, 17];

/** A clustering of a photo's colours. */
export interface Recolouring {
  readonly index: ColourIndex;
  /** For each row of the index. */
  readonly labels: ArrayLike<number>;
  /** For each cluster, 0xRRGGBB. */
  readonly colours: readonly number[];
}

export interface Png {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** False where the colours, at the opacities that they occur in, are more than an indexed PNG can list. */
  readonly indexed: boolean;
}

/** For each pixel, 256 × label + opacity. */
function shadesOf({ pixels }: Bitmap, { index, labels }: Recolouring): Uint16Array {
  const shades = new Uint16Array(pixels.length);
  for (let i = 0; i < pixels.length; i++) {
    const row = index.rowOf(pixels[i]);
    if (row !== NO_ROW) shades[i] = (labels[row] << 8) | opacityOf(pixels[i]);
  }
  return shades;
}

function occurring(shades: Uint16Array): number[] {
  const seen = new Uint8Array(1 << 16);
  for (let i = 0; i < shades.length; i++) seen[shades[i]] = 1;
  return [...seen.keys()].filter((shade) => seen[shade]);
}

function pixelOfShade(shade: number, colours: readonly number[], step: number): number {
  const opacity = Math.round((shade & 0xff) / step) * step;
  return opacity === 0 ? 0 : pixelOf(colours[shade >> 8], opacity);
}

/** Rows of `depth`-bit entries, each row filled up to a whole byte. */
function pack(shades: Uint16Array, entryOf: Uint8Array, width: number, depth: number): Uint8Array {
  const stride = Math.ceil((width * depth) / 8);
  const packed = new Uint8Array((stride * shades.length) / width);
  for (let i = 0, start = 0; i < shades.length; start += stride) {
    for (let bit = 0; bit < width * depth; bit += depth) {
      packed[start + (bit >> 3)] |= entryOf[shades[i++]] << (8 - depth - (bit & 7));
    }
  }
  return packed;
}

/** The photo in its clusters' colours. It is written from the pixels alone, so it carries no metadata. */
export async function recolouredPng(photo: Bitmap, recolouring: Recolouring, pauser: Pauser): Promise<Png> {
  const { width, height } = photo;
  const { colours } = recolouring;
  const shades = shadesOf(photo, recolouring);
  const used = occurring(shades);
  await pauser.pause(0.3);

  for (const step of OPACITY_STEPS) {
    const pixels = used.map((shade) => pixelOfShade(shade, colours, step));
    // The writer lists opacities only for the entries that are not opaque, so those must come first.
    const entries = [...new Set(pixels)].sort((a, b) => opacityOf(a) - opacityOf(b));
    if (entries.length > MOST_ENTRIES) continue;
    const entryOf = new Uint8Array(1 << 16);
    for (const [i, shade] of used.entries()) entryOf[shade] = entries.indexOf(pixels[i]);
    const depth = DEPTHS.find((depth) => entries.length <= 2 ** depth) ?? 8;
    const data = pack(shades, entryOf, width, depth);
    await pauser.pause(0.5);
    const channels = opacityOf(entries[0]) === OPAQUE ? 3 : 4;
    const palette = entries.map((pixel) =>
      [...channelsOf(colourOfPixel(pixel)), opacityOf(pixel)].slice(0, channels),
    );
    const bytes = encode({ width, height, depth, channels: 1, palette, data });
    return { bytes: bytes as Png['bytes'], indexed: true };
  }

  const pixels = new Int32Array(shades.length);
  for (let i = 0; i < pixels.length; i++) pixels[i] = pixelOfShade(shades[i], colours, 1);
  return {
    bytes: encode({ width, height, data: new Uint8Array(pixels.buffer) }) as Png['bytes'],
    indexed: false,
  };
}
