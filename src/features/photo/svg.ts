import { fitWithin, PREVIEW_BOUNDS } from '../../data/photo/preview.ts';

/** A worker cannot draw an SVG, so the page gives it pixels. Null if the bytes are not an SVG that it can draw. */
export async function svgAsPng(bytes: Uint8Array): Promise<Uint8Array | null> {
  const url = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'image/svg+xml' }));
  try {
    const image = Object.assign(new Image(), { src: url });
    await image.decode();
    // Some browsers give no size to a drawing that states none.
    const { width, height } = fitWithin(image.width > 0 ? image : PREVIEW_BOUNDS, PREVIEW_BOUNDS);
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
    return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  } catch {
    return null;
  } finally {
    URL.revokeObjectURL(url);
  }
}
