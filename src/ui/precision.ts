import type { Precision } from '../data/arithmetic/numbers.ts';

export type { Precision };

/** A value with this many digits was typed as a fraction, such as 7/3, and says nothing of the precision wanted. */
const ENDLESS = 16;

function placesOf(value: number): number {
  const [mantissa, exponent] = Math.abs(value).toExponential().split('e');
  const digits = mantissa.replace('.', '').length;
  return digits >= ENDLESS ? 0 : digits - 1 - Number(exponent);
}

/** Typed values keep all their decimal places, with three more for what is worked out from them. */
export function precisionOf(values: readonly number[]): Precision {
  return {
    decimals: 3 + values.reduce((most, value) => Math.max(most, placesOf(value)), 0),
    noise: 8 * Number.EPSILON * values.reduce((most, value) => Math.max(most, Math.abs(value)), 0),
    fractions: true,
  };
}

/** Zero for a value that is zero on paper. `power` is 2 for a sum of squared lengths. */
export function withoutNoise(value: number, { noise }: Precision, power = 1): number {
  return Math.abs(value) < noise ** power ? 0 : value;
}
