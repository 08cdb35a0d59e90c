import { nameKey } from '../cluster-names.ts';
import { AND } from './cells.ts';
import { type At, fail, lineCounter } from './mistakes.ts';
import type { TypedPoints } from './points.ts';

/** A run of letters and digits. Japanese has no spaces, so each of its characters stands alone. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー])[\p{L}\p{M}\d_'])+(?:\.\d+)?|-(?=\d)|[,;\n]/gu;
/** A number that counts clusters, not points: "the 2 initial centres", "cluster 1", "2つ". */
const COUNT =
  /\d+(?=(?: initial| starting)? (?:cluster|cent|mean|seed|group)|つ|個)|(?<=cluster |group |クラスター?)\d+/gi;
const RANGE = /\b([A-Za-z]\d*)(?: ?[-~〜] ?| to |から|,? ?(?:\.{3}|…),? ?)([A-Za-z]\d*)\b/g;
const ORDINALS = [
  'first',
  'second',
  'third',
  'fourth',
  'fifth',
  'sixth',
  'seventh',
  'eighth',
  'ninth',
  'tenth',
];
const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** A name of more words than this is not looked for. */
const MOST_WORDS = 40;

export interface Mention extends At {
  row: number;
}

export function pointNamesOf({ rows, names }: TypedPoints): readonly string[] {
  return names ?? rows.map((_, row) => `P${row + 1}`);
}

/** Finds the points that a text speaks of, by name or by number. */
export class PointNames {
  readonly all: readonly string[];
  /** Whether the points' own names are numbers, or end in one after a word, as "Subject 4" does. */
  readonly numbered: boolean;
  private readonly rows = new Map<string, number[]>();
  private readonly longest: number;

  constructor(points: TypedPoints) {
    this.all = pointNamesOf(points);
    const add = (key: string, row: number) =>
      this.rows.set(key, [...(this.rows.get(key) ?? []).slice(0, 8), row]);
    const words = this.all.map((name) => name.match(WORD) ?? []);
    for (const [row, name] of this.all.entries()) add(nameKey(name), row);
    // "Medicine A" and "点A" are also just A.
    const endings = words.map((parts) => (parts.length > 1 ? nameKey(parts[parts.length - 1]) : ''));
    if (endings.every((ending) => /^(?:[a-z]\d*|\d+)$/.test(ending))) endings.forEach(add);
    this.numbered = [...this.rows.keys()].some((key) => /^\d+$/.test(key));
    this.longest = Math.min(MOST_WORDS, Math.max(...words.map((parts) => parts.length))) + 1;
  }

  /** The row of the point with this name. Where two names differ only in case, the case decides. */
  rowOf(at: At): number | undefined {
    const rows = this.rows.get(nameKey(at.text)) ?? [];
    const exact = rows.length > 1 ? rows.filter((row) => this.all[row] === at.text.trim()) : rows;
    if (rows.length > 1 && exact.length !== 1) fail('typed-shared-name', at);
    return exact[0];
  }

  has(name: string): boolean {
    return this.rows.has(nameKey(name));
  }

  /** The points named in a list or a sentence. A word that should be a name and is none is a mistake. */
  mentions(source: At): Mention[] {
    const items = this.itemsOf({ ...source, text: this.withoutRanges(source.text) });
    const isList = items.every((item) => item.length === 1);
    const words = items.flat().flatMap((word) => this.spelledOut(word));
    // In a sentence "a" is an article, and a number is a count.
    const names = words.filter(({ text }) => this.has(text) && (isList ? true : !/^\d+$/.test(text)));
    const written = names.filter(
      ({ text }) =>
        isList ||
        /\d/.test(text) ||
        text !== text.toLowerCase() ||
        this.all.includes(text) ||
        /[^\0-\u2fff]/.test(text),
    );
    const found = written.length > 0 ? written : names;
    const lettered = this.all.some((name) => /(?:^|\P{sc=Latin})\p{Lu}$/u.test(name));
    const unknown = words.find(
      ({ text }) =>
        !this.has(text) &&
        ((isList && found.length > 0) ||
          /^\p{L}{1,3}\d+$/u.test(text) ||
          (lettered && /^[A-HJL-Z]$/.test(text))),
    );
    if (unknown) fail('typed-unknown-name', unknown);
    return found.map((at) => ({ ...at, row: this.rowOf(at) ?? 0 }));
  }

  /** The points that a text gives by their numbers or places: "1 and 4", "the first two", "the 1st and last". */
  numbers(source: At): Mention[] {
    const few = new RegExp(`(?:first |最初の|先頭の|(last |最後の))(\\d+|${NUMBERS.join('|')})`, 'i').exec(
      source.text,
    );
    if (few) {
      // "The first two means are 3 and 12" gives them itself.
      if (/\d(?:,| and|と) ?-?\d/.test(source.text)) return [];
      const count = Number(few[2]) || NUMBERS.indexOf(few[2].toLowerCase()) + 1;
      if (count > this.all.length) fail('typed-unknown-name', { line: source.line, text: `P${count}` });
      const all = this.all.map((text, row) => ({ line: source.line, text, row }));
      return few[1] ? all.slice(-count) : all.slice(0, count);
    }
    const words = this.itemsOf({ ...source, text: source.text.replace(COUNT, '') }).flat();
    const digits = words.filter(({ text }) => /^[-\d]/.test(text));
    return (digits.length > 0 ? digits : words).flatMap((at) => {
      const word = at.text.toLowerCase();
      const place =
        word === 'last'
          ? this.all.length
          : ORDINALS.indexOf(word) + 1 || Number(/^(\d+)(?:st|nd|rd|th)$/.exec(word)?.[1]);
      if (!place && digits.length === 0) return [];
      const row = place ? place - 1 : this.numbered ? this.rowOf(at) : Number(word) - 1;
      return row !== undefined && row in this.all ? [{ ...at, row }] : fail('typed-unknown-name', at);
    });
  }

  /** "A1-A4" and "A, …, D" take in the points between. */
  private withoutRanges(text: string): string {
    return text.replace(RANGE, (range, first: string, last: string) => {
      const [from, to] = [first, last].map((name) => this.rows.get(nameKey(name))?.[0] ?? Number.NaN);
      return from < to && !this.has(range) ? this.all.slice(from, to + 1).join(', ') : range;
    });
  }

  /** "(AB)" is a group of A and B. */
  private spelledOut(word: At): At[] {
    const letters = word.text.match(/\p{Lu}\d*/gu) ?? [];
    const runTogether =
      !this.has(word.text) && letters.join('') === word.text && letters.every((letter) => this.has(letter));
    return runTogether ? letters.map((text) => ({ ...word, text })) : [word];
  }

  /** The words of each item of a list. The words of one name count as one. */
  private itemsOf(source: At): At[][] {
    const text = source.text.replace(AND, (word) => ','.repeat(word.length));
    const words = [...text.matchAll(WORD)];
    const lineAt = lineCounter(source);
    const items: At[][] = [[]];
    for (let i = 0; i < words.length; ) {
      const { 0: word, index } = words[i];
      const span = (length: number): string =>
        text.slice(index, words[i + length - 1].index + words[i + length - 1][0].length);
      let length = Math.min(this.longest, words.length - i);
      while (length > 1 && (/[,;\n]/.test(span(length)) || word === '-' || !this.has(span(length)))) length--;
      if (/[,;\n]/.test(word)) items.push([]);
      else items[items.length - 1].push({ line: lineAt(index), text: span(length) });
      i += length;
    }
    return items.filter((item) => item.length > 0);
  }
}
