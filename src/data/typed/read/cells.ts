import { LARGEST_NUMBER, PLAIN_NUMBER } from '../../table/read/characters.ts';
import { type At, fail } from './mistakes.ts';

/** A point as it was written, or a row of a table. */
export interface Entry extends At {
  name: string | null;
  cells: string[];
  /** Where each cell stands, if they are not all on `line`. */
  lines?: readonly At[];
}

/** A box's text as entries, before it is known which way round they are, or which cells are coordinates. */
export interface Entries {
  entries: Entry[];
  header: string[] | null;
  /** Text that is part of no entry, such as a title. */
  unused: string[];
  /** Set where the notation itself says that each entry is a point, or that each is an axis. */
  each?: 'point' | 'axis';
}

/** Joins the items of a list in a sentence. */
export const AND =
  /(?<![\p{sc=Latin}\d])(?:and|und|dan|et)(?![\p{sc=Latin}\d])|&|および|及び|と(?=\s*[^\p{sc=Hiragana}\s])/gu;

export function startsLikeNumber(cell: string): boolean {
  return /^[+-]?\.?\d/.test(cell);
}

export function couldBeGrouped(cell: string): boolean {
  return /^[+-]?[1-9]\d{0,2}(?:,\d{3})+$/.test(cell);
}

/** The value of `2.5`, `2,5`, `1e3`, `7/3` or `2 1/3`, or NaN. */
export function numberOf(text: string): number {
  const mixed = /^([+-]?)(\d+) +(\d+) ?\/ ?(\d+)$/.exec(text);
  const parts = mixed
    ? [mixed[1] + (Number(mixed[2]) * Number(mixed[4]) + Number(mixed[3])), mixed[4]]
    : text.replace(',', '.').split('/');
  const [above, below = 1] = parts.map((part) =>
    PLAIN_NUMBER.test(part.trim()) ? Number(part) : Number.NaN,
  );
  return parts.length <= 2 && Math.abs(above / below) <= LARGEST_NUMBER ? above / below + 0 : Number.NaN;
}

/** The values in one line or one pair of brackets. */
export function cellsOf(line: string, at: At): string[] {
  const text = line
    .trim()
    .replace(/^\||[|,;]$|(?<=\d\.\d+)\.$/g, '')
    .replace(/ ?\/ ?/g, '/')
    .replace(/(?<![\p{L}\d.])- +(?=\.?\d)/gu, '-');
  const strong = ['|', ';', /,\s*\t/.test(text) ? ',' : '\t'].find((separator) => text.includes(separator));
  if (strong) return text.split(strong === '\t' ? /\t+/ : strong).map(unquoted);
  if (!text.includes(',')) return text.trim().split(/\s+/).map(unquoted);
  // In "A1 2, 10" a space sets the name apart.
  const cells = text
    .replace(/^([^\d\s,.+-][^\s,]*) +(?=[+-]?\.?\d)/, '$1,')
    .split(',')
    .map(unquoted);
  const groupsThousands = /\d,0\d/.test(text) || (/\d,\d{3}(?!\d)/.test(text) && /\d, /.test(text));
  if (groupsThousands || cells.some((cell) => /^[+-]?[\d.]+ +[+-]?\.?\d/.test(cell))) {
    fail('typed-ambiguous-comma', at);
  }
  return cells;
}

function unquoted(cell: string): string {
  return cell.trim().replace(/^(["']|\*\*)(.*)\1$/, '$2');
}
