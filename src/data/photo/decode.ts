import { imageMeta } from 'image-meta';
import { checkReadable } from '../canvas.ts';
import type { Pauser } from '../pauses.ts';
import { ProblemError } from '../problem.ts';
import type { Bitmap, Extent } from './bitmap.ts';
import { restoreEdgeColours } from './edges.ts';
import { PHOTO_LIMITS } from './source.ts';

/** The side of the canvas that pixels are read through. Phones refuse one as large as a photo. */
const TILE = 1024;

interface Decoder extends Pauser {
  decodeOnPage(bytes: Uint8Array<ArrayBuffer>): Promise<ImageBitmap | null>;
}

/** The size that a file's header states, if it is one that can be read. */
function statedExtent(bytes: Uint8Array): Extent | null {
  try {
    return imageMeta(bytes);
  } catch {
    return null;
  }
}

function requireWithinLimit({ width, height }: Extent): void {
  const limit = PHOTO_LIMITS.megapixels;
  if (width * height > limit * 1e6) throw new ProblemError('photo-too-large', { width, height, limit });
}

async function readPixels(image: ImageBitmap, pauser: Pauser): Promise<Bitmap> {
  const { width, height } = image;
  const pixels = new Int32Array(width * height);
  const context = new OffscreenCanvas(TILE, TILE).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  checkReadable(context);
  context.globalCompositeOperation = 'copy';
  for (let top = 0; top < height; top += TILE) {
    for (let left = 0; left < width; left += TILE) {
      const [across, down] = [Math.min(TILE, width - left), Math.min(TILE, height - top)];
      context.drawImage(image, -left, -top);
      const tile = new Int32Array(context.getImageData(0, 0, across, down).data.buffer);
      for (let y = 0; y < down; y++)
        pixels.set(tile.subarray(y * across, (y + 1) * across), (top + y) * width + left);
      await pauser.pause(top / height);
    }
  }
  const bitmap = { width, height, pixels };
  restoreEdgeColours(bitmap);
  return bitmap;
}

/** An image's pixels, the right way up and in sRGB. */
export async function decodePhoto(bytes: Uint8Array<ArrayBuffer>, decoder: Decoder): Promise<Bitmap> {
  const stated = statedExtent(bytes);
  if (stated) requireWithinLimit(stated);
  // In WebKit, the worker of a page that was opened from a file can read no Blob.
  const image = await createImageBitmap(new Blob([bytes])).catch(() => decoder.decodeOnPage(bytes));
  if (!image) throw new ProblemError('photo-not-decoded');
  try {
    requireWithinLimit(image);
    return await readPixels(image, decoder);
  } finally {
    image.close();
  }
}
