import { type Cell, isBlank } from '../file/grid.ts';
import { LARGEST_NUMBER, PLAIN_NUMBER, toAscii } from './characters.ts';

/** What a cell holds, and what it says about the file's decimal mark. Forms from WHOLE up are numbers. */
export const MISSING = 0;
export const TEXT = 1;
/** Reads the same with either mark. */
export const WHOLE = 2;
/** 1.5 or 1,234.5 or 1,234,567 */
export const POINT = 3;
/** 1,5 or 1.234,5 or 1.234.567 */
export const COMMA = 4;
/** 1.234, which is 1234 if the decimal mark is a comma. */
export const POINT_OR_THOUSANDS = 5;
/** 1,234, which is 1234 if the decimal mark is a point. */
export const COMMA_OR_THOUSANDS = 6;

const NOT_AVAILABLE =
  /^(?:#?n\/?a|n\.a\.|<na>|nan|nat|null|none|nil|missing|\\n|[-.?—―ー]+|欠損|不明|なし)$/i;
const CURRENCY = /^(?:[A-Z]{0,2}\p{Sc}|\\|USD|EUR|GBP|JPY|CHF|CNY|INR|kr|zł|Kč|円|元)$/u;
const UNIT = /^(?:%|‰|[\p{L}°℃℉\u3380-\u33df][\p{L}/²³]{0,7})$/u;
const PARTS = /^([^\d.,０-９．，]{0,12})([.,]?\d(?:[\d.,'’ ]*\d)?\.?)(e[+-]?\d+)?([^\d０-９]{0,12})$/i;
/** Thousands in groups of three, or in India's groups of two, and perhaps decimals. */
const GROUPED = /^[1-9]\d{0,2}(?:(?:,\d\d)+(?=,\d{3}(?!,)))?([.,'’ ])\d{3}(?:\1\d{3})*(?:([.,])\d+)?$/;
const POWERS = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));

export function isCurrency(unit: string): boolean {
  return CURRENCY.test(unit);
}

/** The last cell read. One reader serves millions of cells, so that none of them allocates. */
export class NumberReader {
  /** For the two ambiguous forms, the reading with decimals. */
  value = 0;
  /** A currency, a percent sign or a word such as kg; otherwise empty. */
  unit = '';
  /** Whether the cell holds more than a sign, digits, a decimal mark and an exponent. */
  decorated = false;
  /** Whether it is a whole number with a leading zero, such as 007. */
  padded = false;

  /** Returns the cell's form. */
  read(cell: Cell): number {
    this.unit = '';
    this.decorated = false;
    this.padded = false;
    let form = WHOLE;
    if (typeof cell === 'number') this.value = cell;
    else {
      form = this.plain(cell);
      if (form === TEXT) form = this.dressed(cell.trim());
    }
    return form >= WHOLE && !(Math.abs(this.value) <= LARGEST_NUMBER) ? TEXT : form;
  }

  /** Digits with at most a minus sign and one mark: nearly every cell of nearly every file. */
  private plain(text: string): number {
    const start = text.charCodeAt(0) === 45 ? 1 : 0;
    let digits = 0;
    let mark = -1;
    for (let at = start; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code >= 48 && code <= 57) digits = digits * 10 + (code - 48);
      else if ((code === 46 || code === 44) && mark < 0) mark = at;
      else return TEXT;
    }
    if (text.length - start <= (mark < 0 ? 0 : 1)) return TEXT;
    const decimals = mark < 0 ? 0 : text.length - 1 - mark;
    const comma = mark >= 0 && text.charCodeAt(mark) === 44;
    if (comma && decimals === 0) return TEXT;
    // Up to 15 digits both operands are exact, so the quotient is rounded correctly.
    if (text.length - start <= 15) this.value = (start ? -digits : digits) / POWERS[decimals];
    else this.value = Number(comma ? text.replace(',', '.') : text);
    const zero = text.charCodeAt(start) === 48;
    if (mark < 0) {
      this.padded = zero && text.length - start > 1;
      return WHOLE;
    }
    if (decimals === 3 && !zero && mark > start && mark - start <= 3) {
      return comma ? COMMA_OR_THOUSANDS : POINT_OR_THOUSANDS;
    }
    return comma ? COMMA : POINT;
  }

  private dressed(cell: string): number {
    if (PLAIN_NUMBER.test(cell)) {
      const form = this.plain(cell);
      if (form !== TEXT) return form;
      this.value = Number(cell);
      return cell.includes('.') ? POINT : WHOLE;
    }
    if (!/[\d０-９]/.test(cell)) return isBlank(cell) || NOT_AVAILABLE.test(toAscii(cell)) ? MISSING : TEXT;
    const parts = PARTS.exec(cell) ?? (/[^ -~]/.test(cell) ? PARTS.exec(toAscii(cell)) : null);
    const dress = parts && dressOf(parts[1], parts[4]);
    if (!dress) return TEXT;
    let form = this.plain(parts[2]);
    if (form === TEXT) form = this.grouped(parts[2]);
    if (parts[3]) {
      this.value = Number(this.value.toFixed(20) + parts[3]);
      if (form > COMMA) form = form === POINT_OR_THOUSANDS ? POINT : COMMA;
    }
    this.value *= dress.sign;
    this.unit = dress.unit;
    this.decorated = true;
    return form;
  }

  private grouped(digits: string): number {
    const found = GROUPED.exec(digits);
    if (!found || found[1] === found[2]) return TEXT;
    const { 1: group, 2: mark } = found;
    this.plain(digits.replaceAll(group, ''));
    if (mark === '.' || group === ',') return POINT;
    return mark === ',' || group === '.' ? COMMA : WHOLE;
  }
}

/** What stands around a number's digits. */
interface Dress {
  sign: number;
  unit: string;
}

/** A column repeats the same few. */
const dresses = new Map<string, Dress | null>();

function dressOf(before: string, after: string): Dress | null {
  const key = `${before}0${after}`;
  if (!dresses.has(key)) {
    if (dresses.size > 1000) dresses.clear();
    dresses.set(key, readDress(toAscii(before), toAscii(after)));
  }
  return dresses.get(key) ?? null;
}

/** Accountants write −5 as (5) or 5-, and in Japan as ▲5. */
function readDress(before: string, after: string): Dress | null {
  const signs = (before + after).replace(/[^-+▲△()]/g, '');
  const [prefix, suffix] = [before, after].map((side) => side.replace(/[-+▲△() ]/g, ''));
  if (!/^(?:|[-+▲△]|\(\))$/.test(signs) || /[+▲△(]|-./.test(after) || before.includes(')')) return null;
  if (prefix ? suffix || !isCurrency(prefix) : suffix && !isCurrency(suffix) && !UNIT.test(suffix))
    return null;
  return { sign: signs && signs !== '+' ? -1 : 1, unit: prefix || suffix };
}

const reader = new NumberReader();

export function formOf(cell: Cell | undefined): number {
  return reader.read(cell ?? '');
}

/** The cell's value, or NaN. A word after the digits, as in "2nd" or "5 kg", takes a whole column to judge. */
export function numberIn(cell: Cell | undefined): number {
  const numeric = formOf(cell) >= WHOLE && (!/\p{L}/u.test(reader.unit) || isCurrency(reader.unit));
  return numeric ? reader.value : Number.NaN;
}

export function isNumber(cell: Cell | undefined): boolean {
  return !Number.isNaN(numberIn(cell));
}
