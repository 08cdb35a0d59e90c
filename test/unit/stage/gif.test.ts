import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GifWriter } from '../../../src/stage/export/gif.ts';
import { decodeGif } from '../../support/gif.js';

const picture = (colors) => Uint8Array.from(colors.flatMap((color) => [...color, 255]));

async function roundTrip(width, height, pictures, delays = []) {
  const writer = new GifWriter(width, height);
  for (const [index, rgba] of pictures.entries()) writer.addFrame(rgba, delays[index] ?? 80);
  return decodeGif(new Uint8Array(await writer.finish().arrayBuffer()));
}

test('frames of up to 255 colours come back exactly', async () => {
  const channel = fc.oneof(fc.constantFrom(0, 255), fc.nat(255));
  const frame = fc
    .array(fc.tuple(channel, channel, channel), { minLength: 255, maxLength: 255 })
    .map(picture);
  await fc.assert(
    fc.asyncProperty(fc.array(frame, { minLength: 1, maxLength: 4 }), async (pictures) => {
      const { frames } = await roundTrip(17, 15, pictures);
      expect(frames.map(({ data }) => data)).toEqual(pictures);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('among hundreds of blends the common colours stay exact and the blends stay close', async () => {
  const inks = [
    [0, 114, 178],
    [213, 94, 0],
    [170, 187, 204],
    [171, 187, 204],
  ];
  const flat = inks.flatMap((ink) => Array(100).fill(ink));
  const blends = inks.flatMap((ink) =>
    Array.from({ length: 900 }, (_, i) => ink.map((value) => Math.round(value + ((255 - value) * i) / 900))),
  );
  const rgba = picture([...flat, ...blends]);
  const [{ data }] = (await roundTrip(100, 40, [rgba])).frames;
  expect(data.subarray(0, flat.length * 4)).toEqual(picture(flat));
  expect(Math.max(...data.map((value, i) => Math.abs(value - rgba[i])))).toBeLessThanOrEqual(8);
});

test('a frame that changes nothing is kept, and no delay is so short that browsers would stretch it', async () => {
  const black = picture([[0, 0, 0]]);
  const { frames, loops } = await roundTrip(1, 1, [black, black, black], [0, 80, 2000]);
  expect(frames.map(({ data, delay }) => [data, delay])).toEqual([
    [black, 20],
    [black, 80],
    [black, 2000],
  ]);
  expect(loops).toBe(true);
});
