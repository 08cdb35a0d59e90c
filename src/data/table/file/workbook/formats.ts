import { SSF } from '@e965/xlsx';
import type { FormattedNumber } from '../grid.ts';

const DAY_SECONDS = 86_400;
/** The days from the start of the 1900 date system to that of the 1904 one, and to 1970. */
const DAYS_TO_1904 = 1462;
const DAYS_TO_1970 = 25_569;
/** Quoted text, escaped and padding characters, and brackets other than those of elapsed time. */
const LITERALS = /"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general/gi;

/** What a number format makes of a value, and whether its dates count from the workbook's first day. */
interface Format {
  code: string;
  shows: FormattedNumber['shows'];
  calendar: boolean;
}

/** Excel's "short date" follows the reader's locale, so there is no one way in which it was shown. */
const SHORT_DATES = ['m/d/yy', 'm/d/yy h:mm'];

function formatOf(code: string): Format {
  const tokens = code.replace(LITERALS, '').split(';')[0];
  if (SSF.is_date(code)) return { code, shows: 'time', calendar: /[ydeg]|mmm/i.test(tokens) };
  return { code, shows: /^0[-0 ]*0$/.test(tokens) ? 'code' : 'number', calendar: false };
}

function isoDate(serial: number): string {
  const date = new Date(Math.round((serial - DAYS_TO_1970) * DAY_SECONDS) * 1000);
  if (!(date.getUTCFullYear() > 0 && date.getUTCFullYear() <= 9999)) return `${serial}`;
  return date
    .toISOString()
    .replace(/(?:T00:00:00)?\.000Z$/, '')
    .replace('T', ' ');
}

/** The library leaves out Japanese eras, so each is written into the format as text. */
function withEra(code: string, serial: number): string {
  if (!/g/i.test(code.replace(LITERALS, ''))) return code;
  const date = new Date((Math.floor(serial) - DAYS_TO_1970) * DAY_SECONDS * 1000);
  const part = (era: 'long' | 'narrow', type: string): string =>
    ERAS[era].formatToParts(date).find((found) => found.type === type)?.value ?? '';
  const year = part('long', 'year').replace('元', '1');
  const texts: Record<string, string> = {
    g: part('narrow', 'era'),
    gg: part('long', 'era')[0],
    ggg: part('long', 'era'),
    e: year,
    ee: year.padStart(2, '0'),
  };
  const tokens = new RegExp(`${LITERALS.source}|(g{1,3}|e{1,2})`, 'gi');
  return code.replace(tokens, (literal, token) => (token ? `"${texts[token.toLowerCase()]}"` : literal));
}

const eraFormat = (era: 'long' | 'narrow'): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat('ja-JP-u-ca-japanese', { era, year: 'numeric', timeZone: 'UTC' });
const ERAS = { long: eraFormat('long'), narrow: eraFormat('narrow') };

class WorkbookNumber implements FormattedNumber {
  readonly value: number;
  readonly format: string;
  readonly shows: FormattedNumber['shows'];

  constructor(value: number, { code, shows }: Format) {
    this.value = value;
    this.format = code;
    this.shows = shows;
  }

  toString(): string {
    const { value, format, shows } = this;
    if (shows === 'number') return `${value}`;
    if (SHORT_DATES.includes(format)) return isoDate(value);
    try {
      if (shows === 'code') return SSF.format(format, value);
      return SSF.format(withEra(format, value).replace(/(?<=d)T(?=h)/i, '\\T'), value) || `${value}`;
    } catch {
      return shows === 'time' ? isoDate(value) : `${value}`;
    }
  }
}

/** Gives a workbook's numbers their formats. Dates come out in the 1900 system, whichever the workbook uses. */
export function numberFormatter(
  from1904: boolean,
): (value: number, code: string) => FormattedNumber | number {
  const formats = new Map<string, Format>();
  return (value, code) => {
    if (code === 'General') return value;
    const format = formats.get(code) ?? formatOf(code);
    formats.set(code, format);
    // Under 00000, only a number that is short of digits is a code with leading zeros.
    const padded = Number.isInteger(value) && `${value}`.length < code.replace(/[^0]/g, '').length;
    const shown: Format =
      format.shows === 'code' && !padded && /^0+$/.test(code) ? { ...format, shows: 'number' } : format;
    return new WorkbookNumber(format.calendar && from1904 ? value + DAYS_TO_1904 : value, shown);
  };
}
