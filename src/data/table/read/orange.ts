import type { NumberedRecord } from '../file/grid.ts';
import type { ColumnKind } from './kinds.ts';
import type { Layout } from './layout.ts';

/** A type is one of these words, a blank, or the list of a discrete column's values. */
const TYPE = /^(?:c|continuous|d|discrete|s|string|text|t|time|b|basket)$/;
const VALUE_LIST = /\S \S/;
const FLAGS = /^(?:(?:c|class|m|meta|i|ignore|w|weight|[^\s=]+=(?:\\ |\S)*)(?: +|$))*$/;
/** The one-line form puts both before the name, as in `cD#species`. */
const PREFIX = /^(?=[a-zA-Z])([cmi]?)([CDST]?)#(?=.)/;

function kindOf(type: string, flags: string): ColumnKind | null {
  const has = (flag: string): boolean => flags.split(' ').some((word) => word === flag || word === flag[0]);
  if (has('class')) return 'label';
  if (/^(?:s|string|text)$/.test(type)) return 'text';
  if (/^(?:t|time)$/.test(type)) return 'date';
  if (has('meta') || has('ignore') || has('weight')) return 'ignored';
  return /^(?:d|discrete)$/.test(type) || VALUE_LIST.test(type) ? 'category' : null;
}

/** Orange's files declare each column's type and role, in two rows below the names or in a prefix to each name. */
export function orangeLayout(layout: Layout, head: NumberedRecord[]): Layout {
  const { headings, start } = layout;
  const [types, flags] = [start, start + 1].map((wanted) => {
    const cells = head.find(({ index }) => index === wanted)?.cells;
    return headings.map((_, column) => `${cells?.[column] ?? ''}`.trim());
  });
  const typed = types.some((type) => TYPE.test(type)) || flags.includes('class');
  if (
    typed &&
    types.every((type) => type === '' || TYPE.test(type) || VALUE_LIST.test(type)) &&
    flags.every((flag) => FLAGS.test(flag))
  ) {
    return {
      ...layout,
      start: start + 2,
      declared: types.map((type, column) => kindOf(type, flags[column])),
    };
  }
  const prefixes = headings.map((heading) => PREFIX.exec(heading));
  // "C# skill" is a name like any other.
  if (!prefixes.some((prefix) => prefix && /^\S/.test(prefix.input.slice(prefix[0].length)))) return layout;
  return {
    ...layout,
    headings: headings.map((heading) => heading.replace(PREFIX, '')),
    declared: prefixes.map((prefix) => prefix && kindOf(prefix[2].toLowerCase(), prefix[1])),
  };
}
