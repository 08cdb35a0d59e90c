/**
 * Turns full-width characters, odd spaces and typographic minus signs into ASCII.
 * Unicode's NFKC would do it too, but also turns 10² into 102.
 */
export function toAscii(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[\u2212\u2010-\u2013]/g, '-')
    .replace(/[\u00a0\u2007\u2009\u202f\u3000]/g, ' ')
    .replace(/[\u200b\u200e\u200f\ufeff]/g, '');
}

/** A number with an optional sign, decimal point and exponent, and nothing else. */
export const PLAIN_NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** Beyond this, sums of squares could overflow. */
export const LARGEST_NUMBER = 1e100;
