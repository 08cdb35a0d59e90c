import { numberProfile, type Partition } from '../../analysis/column-profile.ts';
import type { Cell } from '../file/grid.ts';
import type { UsedCells } from '../selection.ts';
import type { Table } from '../table.ts';
import type { NamedCentroid } from './labelled.ts';

function percent(value: number): Cell {
  return Number.isNaN(value) ? '' : { value, format: '0.0%', shows: 'number' };
}

/**
 * A line for each measure, with a cell for each cluster and one for all together. The clustered columns come
 * first, then the other numeric ones. Means are of the cells as they were, without logs or filled gaps.
 */
export function profileSheet(
  table: Table,
  { columns, recipes, entries }: UsedCells,
  partition: Partition,
  clusters: NamedCentroid[],
): Cell[][] {
  const spreads = (values: Float64Array): { mean: number; deviation: number }[] => {
    const profile = numberProfile(values, partition);
    return [...profile.clusters, profile.overall];
  };
  const linesOf = (column: number): Cell[][] => {
    const { name, values } = table.columns[column];
    const i = columns.indexOf(column);
    const clustered = i >= 0 ? 'yes' : 'no';
    const categories = recipes[i]?.categories;
    if (categories) {
      return categories.map((category, code) => {
        const flags = entries[i].map((entry) => (Number.isNaN(entry) ? entry : Number(entry === code)));
        return [
          `${name} = ${category}`,
          'share',
          clustered,
          ...spreads(flags).map(({ mean }) => percent(mean)),
        ];
      });
    }
    const all = spreads(values);
    return [
      [name, 'mean', clustered, ...all.map(({ mean }) => mean)],
      [name, 'standard deviation', clustered, ...all.map(({ deviation }) => deviation)],
    ];
  };
  const others = [...table.columns.keys()].filter(
    (column) => table.columns[column].kind === 'number' && !columns.includes(column),
  );
  const sizes = [...clusters.map(({ size }) => size), partition.labels.length];
  return [
    ['column', 'measure', 'clustered', ...clusters.map(({ letter }) => letter), 'all'],
    ...(clusters.some(({ name }) => name) ? [['', 'name', '', ...clusters.map(({ name }) => name)]] : []),
    ['', 'rows', '', ...sizes],
    ['', 'share of rows', '', ...sizes.map((size) => percent(size / partition.labels.length))],
    ...[...columns, ...others].flatMap(linesOf),
  ];
}
