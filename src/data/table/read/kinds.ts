import { median } from 'd3-array';
import { isBlank } from '../file/grid.ts';
import { TABLE_LIMITS } from '../source.ts';
import type { Column } from '../table.ts';
import type { Aside } from './asides.ts';
import type { ColumnCells } from './cells.ts';
import { toAscii } from './characters.ts';
import { TEXT } from './numbers.ts';

/** Only a `number` column is on by default. Every other kind is the reason why it is off. */
export type ColumnKind =
  | 'number'
  | 'text'
  | 'date'
  | 'id'
  | 'counter'
  | 'label'
  | 'category'
  | 'ignored'
  | 'constant'
  | 'mixed-units'
  | 'mostly-empty'
  | 'empty';

const DATE =
  /^(?:\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}|\d{4}[-/]\d\d?$|\d{1,2}:\d\d|(?:\d+|\D{1,2}\d+)年|\d+月\d+日|(?:\d{1,2}[ -])?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?[ -]\d)/i;
const DATE_NAME = /\b(?:date|datetime|timestamp)\b|日付|日時|年月/;
const DATE_PART_NAME = /^(?:month|day|月|日)$/;
const YEAR_NAME = /^(?:year|yr|年|年度|西暦)$/;
const ID_NAME =
  /^id\b|\b(?:id|uuid|key|no|nr|number|code|zip|zipcode|postcode|fips|ssn|phone)$|\b(?:cust|customer|client|user|member|account|acct|employee|emp|student|patient|order|invoice|product|item|store) ?(?:id|no|num)$|^(?:index|idx|row|rownames|unnamed 0|#)$|(?:番号|コード|[^ -~]id)$/;
const LABEL_NAME =
  /\b(?:class|cluster|label|target|species|category|group|segment|type)s?(?: \d+)?$|(?:クラス|クラスター?|ラベル|分類|区分|グループ)$/;

/** "CustomerID" and "customer_id" both become "customer id". */
function words(heading: string): string {
  return toAscii(heading)
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[\s_.:()-]+/g, ' ')
    .trim()
    .toLowerCase();
}

/** What is known of a column's own rows, without the totals and notes among them. */
export interface ColumnFacts {
  kind: ColumnKind;
  /** How many cells can be clustered as numbers. */
  numbers: number;
  /** How many cells have no value: no number or, in a column of text, nothing. */
  gaps: number;
  /** How many different values it has, up to one more than can be categories. */
  distinct: number;
  min: number;
  whole: boolean;
  /** Whether its numbers go up at least twice as often as down. */
  mostlyRises: boolean;
}

interface Survey
  extends Record<'numbers' | 'min' | 'max' | 'rises' | 'falls' | 'unitSteps' | 'distinct', number> {
  whole: boolean;
}

function survey(values: Float64Array): Survey {
  let [numbers, rises, falls, unitSteps] = [0, 0, 0, 0];
  let [min, max, previous] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, Number.NaN];
  let whole = true;
  const seen = new Set<number>();
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (Number.isNaN(value)) continue;
    numbers++;
    if (value < min) min = value;
    if (value > max) max = value;
    if (value > previous) rises++;
    else if (value < previous) falls++;
    if (value === previous + 1) unitSteps++;
    if (seen.size <= TABLE_LIMITS.categories) seen.add(value);
    whole &&= Number.isInteger(value);
    previous = value;
  }
  return { numbers, min, max, whole, rises, falls, unitSteps, distinct: seen.size };
}

/** Such as 20240131. */
function isCompactDate(value: number): boolean {
  return Number.isNaN(value) || /^(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])$/.test(`${value}`);
}

function countTexts(forms: Uint8Array, asides: Aside[]): number {
  let count = 0;
  for (let row = forms.indexOf(TEXT); row >= 0 && row < forms.length; row++) if (forms[row] === TEXT) count++;
  return count - asides.filter(({ row }) => forms[row] === TEXT).length;
}

/** `values` has NaN in the rows of `asides`. `heading` is null in a file without a header. */
export function classify(
  cells: ColumnCells,
  values: Float64Array,
  asides: Aside[],
  heading: string | null,
  isFirst: boolean,
): ColumnFacts {
  const { numbers, min, max, whole, rises, falls, unitSteps, distinct } = survey(values);
  const texts = countTexts(cells.forms, asides);
  const rowCount = values.length - asides.length;
  const name = words(heading ?? '');
  const kind = (): ColumnKind => {
    if (numbers + texts === 0) return 'empty';
    if (cells.mixedUnits) return 'mixed-units';
    // A few words that recur, such as "pending", are gaps in a numeric column. Many different ones are not.
    if (texts > numbers || (texts > numbers / 4 && cells.texts.size > 5)) {
      if ([...cells.texts].filter((text) => DATE.test(toAscii(text))).length > cells.texts.size / 2)
        return 'date';
      return ID_NAME.test(name) ? 'id' : LABEL_NAME.test(name) ? 'label' : 'text';
    }
    if (cells.times > numbers / 2) return 'date';
    if (numbers < rowCount / 2) return 'mostly-empty';
    if (min === max && rowCount > 1) return 'constant';
    if (DATE_NAME.test(name) && min > 1000) return 'date';
    if (!whole) return 'number';
    if (YEAR_NAME.test(name) ? min > 1000 : DATE_PART_NAME.test(name) && max <= 31) return 'date';
    if (values.every(isCompactDate)) return 'date';
    if (LABEL_NAME.test(name) && max - min < 1000) return 'label';
    if (ID_NAME.test(name) || cells.padded) return 'id';
    // pandas and R write their row numbers under a blank name, in any order once the rows are sorted or sampled.
    const isIndex =
      heading !== null &&
      isBlank(heading) &&
      (isFirst || (rises === numbers - 1 && (min <= 1 || numbers >= 5)));
    return isIndex || (numbers >= 5 && unitSteps >= 0.9 * (numbers - 1)) ? 'counter' : 'number';
  };
  return {
    ...{ kind: kind(), numbers, min, whole },
    gaps: rowCount - numbers - (texts > numbers ? texts : 0),
    distinct: Math.min(distinct + (texts > 0 ? cells.texts.size : 0), TABLE_LIMITS.categories + 1),
    mostlyRises: numbers >= 8 && rises >= 2 * falls,
  };
}

/** With no name to go by, a first column of long whole numbers that mostly rise, unlike the next, is an ID. */
export function withUnnamedId(columns: Column[]): Column[] {
  const [first, second] = columns;
  const isLong = ({ whole, values }: Column): boolean =>
    whole && (median(values.subarray(0, 1000)) ?? 0) >= 10_000;
  const isId = first.name === 'column 1' && first.kind === 'number' && first.mostlyRises && isLong(first);
  return isId && second && !isLong(second) ? columns.with(0, { ...first, kind: 'id' }) : columns;
}
