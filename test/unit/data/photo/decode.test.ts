import { PNG } from 'pngjs';
import { afterEach, expect, test, vi } from 'vitest';
import { decodePhoto } from '../../../../src/data/photo/decode.ts';
import { pauser } from './bitmaps.ts';

afterEach(() => vi.unstubAllGlobals());

test('a photo past the limit is refused by its header, before it is decoded', async () => {
  const createImageBitmap = vi.fn();
  vi.stubGlobal('createImageBitmap', createImageBitmap);
  const bytes = PNG.sync.write(new PNG({ width: 1, height: 1 }));
  bytes.writeUInt32BE(10_000, 16);
  bytes.writeUInt32BE(5001, 20);
  await expect(decodePhoto(bytes, pauser)).rejects.toMatchObject({
    code: 'photo-too-large',
    params: { width: 10_000, height: 5001, limit: 50 },
  });
  expect(createImageBitmap).not.toHaveBeenCalled();
});

test('where the header says nothing, the decoded size is held to the limit and its memory given back', async () => {
  const image = { width: 9000, height: 9000, close: vi.fn() };
  vi.stubGlobal('createImageBitmap', async () => image);
  await expect(decodePhoto(new Uint8Array(9), pauser)).rejects.toMatchObject({ code: 'photo-too-large' });
  expect(image.close).toHaveBeenCalled();
});
