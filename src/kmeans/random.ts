const HALF = 2 ** 24;
const HALF_MASK = HALF - 1;
// The multiplier 0x5DEECE66D, in the same two halves as the state.
const MULTIPLIER_HIGH = 0x5de;
const MULTIPLIER_LOW = 0xece66d;

/** `java.util.Random`. Its 48-bit state is kept in two halves, whose products a double holds exactly. */
export class Random {
  private high: number;
  private low: number;
  private spareGaussian = Number.NaN;

  constructor(seed: number) {
    this.high = (Math.floor(seed / HALF) & HALF_MASK) ^ MULTIPLIER_HIGH;
    this.low = (seed & HALF_MASK) ^ MULTIPLIER_LOW;
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  nextInt(bound: number): number {
    if ((bound & -bound) === bound) return Math.floor((bound * this.next(31)) / 2 ** 31) | 0;
    for (;;) {
      // The last, incomplete run of `bound` values would favour small results.
      const bits = this.next(31);
      const value = bits % bound;
      if (bits - value + bound <= 2 ** 31) return value;
    }
  }

  /** A number from 0 up to, but not including, 1. */
  nextDouble(): number {
    return (this.next(26) * 2 ** 27 + this.next(27)) / 2 ** 53;
  }

  /** A standard normal deviate, by the polar method, which makes two at a time. */
  nextGaussian(): number {
    const spare = this.spareGaussian;
    this.spareGaussian = Number.NaN;
    if (!Number.isNaN(spare)) return spare;
    for (;;) {
      const x = 2 * this.nextDouble() - 1;
      const y = 2 * this.nextDouble() - 1;
      const square = x * x + y * y;
      if (square >= 1 || square === 0) continue;
      const scale = Math.sqrt((-2 * Math.log(square)) / square);
      this.spareGaussian = y * scale;
      return x * scale;
    }
  }

  /** Advances the state and returns its top 24 to 31 bits. */
  private next(bits: number): number {
    const { high, low } = this;
    const carry = ((low * MULTIPLIER_LOW + 11) / HALF) | 0;
    this.low = (Math.imul(low, MULTIPLIER_LOW) + 11) & HALF_MASK;
    this.high = (Math.imul(high, MULTIPLIER_LOW) + Math.imul(low, MULTIPLIER_HIGH) + carry) & HALF_MASK;
    return (this.high << (bits - 24)) | (this.low >>> (48 - bits));
  }
}

/** A generator unrelated to those of neighbouring seeds and streams, unlike `new Random(seed + 1)`. */
export function scatteredRandom(seed: number, stream: number): Random {
  const state = splitMix(splitMix(BigInt(seed)) + BigInt(stream));
  return new Random(Number(BigInt.asUintN(48, state)));
}

/** One step of SplitMix64, in which every input bit affects every output bit. */
function splitMix(state: bigint): bigint {
  let bits = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
  bits = BigInt.asUintN(64, (bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
  bits = BigInt.asUintN(64, (bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
  return bits ^ (bits >> 31n);
}

/** `size` different rows out of `count`, each equally likely, in the order drawn. */
export function sampleRows(count: number, size: number, random: Random): number[] {
  const rows = new Set<number>();
  while (rows.size < size) rows.add(random.nextInt(count));
  return [...rows];
}
