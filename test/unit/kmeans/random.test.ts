import { expect, test } from 'vitest';
import { Random, scatteredRandom } from '../../../src/kmeans/random.ts';

/** The generator as its Javadoc gives it, in whole numbers of any size. */
function specified(seed) {
  let state = BigInt.asUintN(48, BigInt(seed) ^ 0x5deece66dn);
  const next = (bits) => {
    state = BigInt.asUintN(48, state * 0x5deece66dn + 11n);
    return state >> BigInt(48 - bits);
  };
  const nextInt = (bound) => {
    if ((bound & -bound) === bound) return (bound * next(31)) >> 31n;
    const bits = next(31);
    return BigInt.asIntN(32, bits - (bits % bound) + bound - 1n) < 0n ? nextInt(bound) : bits % bound;
  };
  return {
    nextInt: (bound) => Number(nextInt(BigInt(bound))),
    nextDouble: () => Number((next(26) << 27n) + next(27)) / 2 ** 53,
  };
}

test.each([0, 1, -1, 2 ** 31, -(2 ** 40) - 5, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER])(
  'seed %d draws as java.util.Random does',
  (seed) => {
    const bounds = Array(50)
      .fill([1, 250, 256, 2 ** 30, 2 ** 30 + 1, 2 ** 31 - 1])
      .flat();
    const draws = (random) => bounds.flatMap((bound) => [random.nextInt(bound), random.nextDouble()]);
    expect(draws(new Random(seed))).toEqual(draws(specified(seed)));
  },
);

test("the first Gaussians of seed 42 are Java's", () => {
  const random = new Random(42);
  expect([random.nextGaussian(), random.nextGaussian()]).toEqual([1.1419053154730547, 0.9194079489827879]);
});

test('neighbouring seeds and streams start far apart', () => {
  for (const make of [(i) => scatteredRandom(i, 0), (i) => scatteredRandom(7, i)]) {
    const firstDraws = Array.from({ length: 100 }, (_, i) => make(i).nextInt(8));
    expect(new Set(firstDraws).size).toBe(8);
  }
});
