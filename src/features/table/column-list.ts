import type { TableSummary } from '../../data/table/summary.ts';
import type { Store } from '../../state/store.ts';
import { defineText } from '../../ui/language.ts';

const text = defineText(
  { comma: ', ', more: (count: number) => ` and ${count} more` },
  { comma: '、', more: (count) => ` ほか ${count} 列` },
);

const NAMES_SHOWN = 3;

/** `age, height, weight and 4 more` */
export function columnList(store: Store, { columns }: TableSummary, which: number[]): string {
  const names = which.slice(0, NAMES_SHOWN).map((column) => columns[column].name);
  return (
    names.join(text(store).comma) +
    (which.length > NAMES_SHOWN ? text(store).more(which.length - NAMES_SHOWN) : '')
  );
}
