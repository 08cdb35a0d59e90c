import { GifReader } from 'omggif';

/** Every frame of a GIF as a viewer shows it: `{ width, height, data, delay }`, the delay in milliseconds. */
export function decodeGif(bytes) {
  const reader = new GifReader(bytes);
  const { width, height } = reader;
  const canvas = new Uint8Array(width * height * 4);
  const frames = Array.from({ length: reader.numFrames() }, (_, index) => {
    const { delay, disposal } = reader.frameInfo(index);
    if (disposal > 1) throw new Error(`Frame ${index} is not left in place, which this decoder assumes.`);
    reader.decodeAndBlitFrameRGBA(index, canvas);
    return { width, height, data: canvas.slice(), delay: delay * 10 };
  });
  return { frames, loops: reader.loopCount() === 0 };
}
