import { toAscii } from './characters.ts';

/** What stands before and after a number's digits. */
export interface Affix {
  sign: number;
  unit: string;
  /** Whether it is no more than a leading + or -. */
  bare: boolean;
}

const CURRENCY = /^(?:[A-Z]{0,2}\p{Sc}|\\|USD|EUR|GBP|JPY|CHF|CNY|INR|kr|zł|Kč|円|元)$/u;
const UNIT = /^(?:%|‰|[\p{L}°℃℉\u3380-\u33df][\p{L}/²³]{0,7})$/u;
const LONGEST = 12;
const MOST_REMEMBERED = 8;

export function isCurrency(unit: string): boolean {
  return CURRENCY.test(unit);
}

/** Accountants write −5 as (5) or 5-, and in Japan as ▲5. */
function parseAffix(before: string, after: string): Omit<Affix, 'bare'> | null {
  const signs = (before + after).replace(/[^-+▲△()]/g, '');
  const [prefix, suffix] = [before, after].map((side) => side.replace(/[-+▲△() ]/g, ''));
  if (!/^(?:|[-+▲△]|\(\))$/.test(signs) || /[+▲△(]|-./.test(after) || before.includes(')')) return null;
  if (prefix ? suffix || !isCurrency(prefix) : suffix && !isCurrency(suffix) && !UNIT.test(suffix))
    return null;
  return { sign: signs && signs !== '+' ? -1 : 1, unit: prefix || suffix };
}

/** Remembers the latest few affixes, because a column repeats them. */
export class AffixReader {
  private readonly known: { before: string; after: string; affix: Affix | null }[] = [];

  /** What stands around `text.slice(from, to)`, or null if that makes it something other than a number. */
  read(text: string, from: number, to: number): Affix | null {
    if (from > LONGEST || text.length - to > LONGEST) return null;
    for (const { before, after, affix } of this.known) {
      const fits = before.length === from && after.length === text.length - to;
      if (fits && text.startsWith(before) && text.endsWith(after)) return affix;
    }
    const [before, after] = [text.slice(0, from), text.slice(to)];
    const parsed = parseAffix(toAscii(before), toAscii(after));
    const affix = parsed && { ...parsed, bare: after === '' && /^[-+]?$/.test(before) };
    if (this.known.unshift({ before, after, affix }) > MOST_REMEMBERED) this.known.pop();
    return affix;
  }
}
