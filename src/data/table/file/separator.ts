import { isNumber } from '../read/numbers.ts';
import { SEPARATORS, type Separator } from '../source.ts';
import { sampleRecords } from './delimited.ts';
import { isBlank, isFiller, mostCommon } from './grid.ts';

export interface SeparatorGuess {
  separator: Separator;
  /** A line that could as well be one number, such as 1,5 below a header of one word. */
  doubt?: string;
}

const SAMPLE_ROWS = 100;

/** The separator that cuts the most lines into the same number of cells, and the most cells into numbers. */
export function guessSeparator(text: string): SeparatorGuess {
  const declared = /^"?sep=(.)"?[\r\n]/i.exec(text)?.[1];
  const names = Object.keys(SEPARATORS) as Separator[];
  const named = names.find((name) => SEPARATORS[name] === declared);
  if (named) return { separator: named };

  const all = text.split(/\r\n?|\n/, 20 * SAMPLE_ROWS);
  const uncommented = all.filter((line) => !/^\s*#/.test(line));
  const sample = (uncommented.filter(Boolean).length > 1 ? uncommented : all)
    .slice(0, SAMPLE_ROWS)
    .join('\n');
  const trials = (['tab', 'semicolon', 'bar', 'comma', 'space'] as const).map((name) => trial(sample, name));
  // Prose is full of spaces, so they separate only if nothing else does, or if the commas are all within numbers.
  const marked = trials.some(({ separator, even }) => separator !== 'space' && even > 0.5);
  const [best] = trials
    .filter(({ separator, even, cells }) => {
      if (separator !== 'space') return even > 0;
      if (!cells.some(isNumber)) return false;
      const tabbed =
        trials[0].even > 0.5 &&
        (trials[0].cells.some(isNumber) || cells.filter(isNumber).length <= cells.length / 2);
      return marked ? cells.every((cell) => !/[,;|]/.test(cell) || isNumber(cell)) && !tabbed : even > 0;
    })
    .sort((a, b) => b.score - a.score);

  const lines = sampleRecords(sample, 'none')
    .filter((line) => !isFiller(line))
    .map(([line]) => line);
  const numbers = lines.filter(isNumber);
  const splittable = numbers.filter((line) => /\S[, ]\d/.test(line));
  if (numbers.length <= lines.length / 2 || (best && numbers.length < 0.9 * (lines.length - 2))) {
    const doubled = best?.separator === 'tab' && hasDoubledTabs(uncommented);
    return { separator: doubled ? 'tabs' : (best?.separator ?? 'none') };
  }
  // Every line reads as one number.
  if (splittable.length === 0) return { separator: 'none' };
  // Only a writer that separates by commas puts such a number in quotes.
  if (!best && sample.includes(`"${splittable[0]}"`)) return { separator: 'comma' };
  const separator = best?.separator ?? (splittable[0].includes(',') ? 'comma' : 'space');
  const above = lines.slice(0, lines.indexOf(numbers[0])).at(-1);
  if (best && above?.includes(SEPARATORS[separator]) && splittable.length === numbers.length)
    return { separator };
  const odd =
    above !== undefined ||
    splittable.length < numbers.length ||
    splittable.some((line) => /[, ]0\d/.test(line.trim()));
  return odd ? { separator, doubt: splittable[0] } : { separator };
}

/** Whether rows differ in length only because tabs were repeated to line the cells up. */
function hasDoubledTabs(lines: string[]): boolean {
  const rows = lines.filter((line) => /\d/.test(line) && line.includes('\t')).map((line) => line.trimEnd());
  const lengths = (separator: RegExp): number => new Set(rows.map((row) => row.split(separator).length)).size;
  return lengths(/\t/) > 1 && lengths(/(?<=[^\t])\t+/) === 1;
}

interface Trial {
  separator: Separator;
  /** The share of records that have the usual number of cells. */
  even: number;
  cells: string[];
  score: number;
}

function trial(sample: string, separator: Separator): Trial {
  const records = sampleRecords(sample, separator).filter((record) => !isFiller(record));
  const width = mostCommon(records.map((record) => record.length));
  const typical = width > 1 ? records.filter((record) => record.length === width) : [];
  const cells = typical
    .slice(-20)
    .flat()
    .filter((cell) => !isBlank(cell));
  const even = typical.length / (records.length || 1);
  return { separator, even, cells, score: even + cells.filter(isNumber).length / (cells.length || 1) };
}
