import type { TableSummary } from '../../data/table/summary.ts';
import { defineText } from '../language.ts';

const text = defineText(
  { comma: ', ', more: (count: number) => ` and ${count} more` },
  { comma: '、', more: (count) => ` ほか ${count} 列` },
);

const NAMES_SHOWN = 3;

/** `age, height, weight and 4 more` */
export function columnList({ columns }: TableSummary, which: number[]): string {
  const names = which.slice(0, NAMES_SHOWN).map((column) => columns[column].name);
  return (
    names.join(text().comma) + (which.length > NAMES_SHOWN ? text().more(which.length - NAMES_SHOWN) : '')
  );
}
