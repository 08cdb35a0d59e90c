import { isBlank } from '../file/grid.ts';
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
  /^id\b|\b(?:id|uuid|key|no|nr|number|code|zip|zipcode|postcode|phone)$|^(?:index|idx|row|rownames|unnamed 0|#)$|(?:番号|コード|[^ -~]id)$/;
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

interface Survey extends Record<'numbers' | 'texts' | 'min' | 'max' | 'unitSteps', number> {
  whole: boolean;
  rising: boolean;
}

function survey({ values, forms }: ColumnCells): Survey {
  let [numbers, texts, rises, unitSteps] = [0, 0, 0, 0];
  let [min, max, previous] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, Number.NaN];
  let whole = true;
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (Number.isNaN(value)) {
      if (forms[row] === TEXT) texts++;
      continue;
    }
    numbers++;
    if (value < min) min = value;
    if (value > max) max = value;
    if (value > previous) rises++;
    if (value === previous + 1) unitSteps++;
    whole &&= Number.isInteger(value);
    previous = value;
  }
  return { numbers, texts, min, max, whole, rising: rises === numbers - 1, unitSteps };
}

/** Such as 20240131. */
function isCompactDate(value: number): boolean {
  return Number.isNaN(value) || /^(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])$/.test(`${value}`);
}

/** `heading` is null in a file without a header. `numbers` counts the cells that can be clustered. */
export function classify(cells: ColumnCells, heading: string | null): { kind: ColumnKind; numbers: number } {
  const { numbers, texts, min, max, whole, rising, unitSteps } = survey(cells);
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
    if (numbers < cells.values.length / 2) return 'mostly-empty';
    if (min === max && cells.values.length > 1) return 'constant';
    if (DATE_NAME.test(name) && min > 1000) return 'date';
    if (!whole) return 'number';
    if (YEAR_NAME.test(name) ? min > 1000 : DATE_PART_NAME.test(name) && max <= 31) return 'date';
    if (cells.values.every(isCompactDate)) return 'date';
    if (LABEL_NAME.test(name) && max - min < 1000) return 'label';
    if (ID_NAME.test(name) || cells.padded) return 'id';
    const unnamed = heading !== null && isBlank(heading);
    const counts = numbers >= 5 && unitSteps >= 0.9 * (numbers - 1);
    return counts || (unnamed && rising && (min <= 1 || numbers >= 5)) ? 'counter' : 'number';
  };
  return { kind: kind(), numbers };
}
