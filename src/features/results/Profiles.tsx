import { useComputed } from '@preact/signals';
import type { ComponentChildren, CSSProperties, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CrossTable } from '../../data/analysis/cross-table.ts';
import { defaultColumnName } from '../../data/dataset.ts';
import type { ColumnSummary } from '../../data/table/summary.ts';
import { createSearch } from '../../state/search.ts';
import { Select } from '../../ui/controls/Choices.tsx';
import { ClusterTag } from '../../ui/controls/ClusterTag.tsx';
import { Scroller } from '../../ui/controls/Scroller.tsx';
import { formatCount } from '../../ui/format.ts';
import { defineText } from '../../ui/language.ts';
import { useResult, useStore } from '../../ui/store.ts';
import type { ClusterReport } from '../../worker/table/results.ts';
import { describeClusters } from './scores.ts';

const text = defineText(
  {
    title: 'Cluster profiles',
    column: 'Mean of',
    size: 'Rows',
    all: 'All',
    above: 'above',
    below: 'below',
    legend: 'the overall mean, at the end of the run, in the file’s own units.',
    most: (count: number) =>
      `These are the ${count} columns that differ most; the exported centroids have them all.`,
    against: 'Cross-table against',
    cross: 'Cross-table',
    blank: '(blank)',
    others: '(all others)',
  },
  {
    title: 'クラスタの特徴',
    column: '平均',
    size: '行数',
    all: '全体',
    above: '全体より高い',
    below: '低い',
    legend: '実行終了時の平均を、元の単位で示します。',
    most: (count) => `差の大きい ${count} 列を表示しています。全列の値は重心の書き出しで確認できます。`,
    against: 'クロス集計する列',
    cross: 'クロス集計',
    blank: '（空欄）',
    others: '（その他）',
  },
);

/** More cells than this would slow the page down, and nobody reads them. */
const MOST_CELLS = 2500;
/** A mean this many standard deviations from the overall one gets the deepest shade. */
const DEEPEST = 1.5;

function shade(strength: number, colour: 'above' | 'below' | 'share'): CSSProperties {
  return { background: `rgb(var(--${colour}) / ${(0.5 * Math.min(1, strength)).toFixed(3)})` };
}

/** The same decimals across a column's means: enough to show a tenth of its standard deviation. */
function meanFormat(deviation: number): (mean: number) => string {
  const decimals = Math.max(0, 1 - Math.floor(Math.log10(deviation)));
  if (decimals > 8 || deviation > 1e12) return (mean) => mean.toExponential(3);
  return new Intl.NumberFormat('en', { minimumFractionDigits: decimals, maximumFractionDigits: decimals })
    .format;
}

function ByCluster(props: {
  label: string;
  corner: string;
  k: number;
  last?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <Scroller label={props.label}>
      <table class="by-cluster">
        <thead>
          <tr>
            <th scope="col">{props.corner}</th>
            {Array.from({ length: props.k }, (_, label) => (
              <th key={label} scope="col">
                <ClusterTag label={label} />
              </th>
            ))}
            {props.last && <th scope="col">{props.last}</th>}
          </tr>
        </thead>
        <tbody>{props.children}</tbody>
      </table>
    </Scroller>
  );
}

function Means({ report: { sizes, means, overall, columns } }: { report: ClusterReport }): JSX.Element {
  const store = useStore();
  const t = text(store);
  const standing = (cluster: number, d: number): number =>
    sizes[cluster] && (means[cluster][d] - overall.means[d]) / overall.deviations[d];
  const spreads = overall.means.map((_, d) =>
    sizes.reduce((sum, size, cluster) => sum + size * standing(cluster, d) ** 2, 0),
  );
  const formats = overall.deviations.map(meanFormat);
  const most = Math.floor(MOST_CELLS / sizes.length);
  const shown =
    spreads.length > most
      ? [...spreads.keys()].sort((a, b) => spreads[b] - spreads[a]).slice(0, most)
      : [...spreads.keys()];
  return (
    <>
      <ByCluster label={t.title} corner={t.column} k={sizes.length} last={t.all}>
        <tr class="sizes">
          <th scope="row">{t.size}</th>
          {[...sizes, sizes.reduce((sum, size) => sum + size)].map((size, i) => (
            <td key={i}>{formatCount(size)}</td>
          ))}
        </tr>
        {shown.map((d) => (
          <tr key={d}>
            <th scope="row" title={columns?.[d]}>
              {columns?.[d] ?? defaultColumnName(d, overall.means.length)}
            </th>
            {sizes.map((size, cluster) => (
              <td
                key={cluster}
                style={shade(
                  Math.abs(standing(cluster, d)) / DEEPEST,
                  standing(cluster, d) > 0 ? 'above' : 'below',
                )}
              >
                {size > 0 ? formats[d](means[cluster][d]) : '–'}
              </td>
            ))}
            <td>{formats[d](overall.means[d])}</td>
          </tr>
        ))}
      </ByCluster>
      <p class="note">
        <span class="swatch" style={shade(0.8, 'above')}>
          {t.above}
        </span>{' '}
        <span class="swatch" style={shade(0.8, 'below')}>
          {t.below}
        </span>{' '}
        {t.legend} {shown.length < spreads.length && t.most(shown.length)}
      </p>
    </>
  );
}

function Counts({ cross, sizes, name }: { cross: CrossTable; sizes: number[]; name: string }): JSX.Element {
  const store = useStore();
  const t = text(store);
  return (
    <ByCluster label={t.cross} corner={name} k={sizes.length}>
      {cross.rows.map((row, i) => (
        <tr key={i}>
          <th scope="row" title={row.name ?? undefined}>
            {row.name === null ? t.others : row.name || t.blank}
          </th>
          {row.counts.map((count, cluster) => (
            <td key={cluster} style={shade(count / (sizes[cluster] || 1), 'share')}>
              {formatCount(count)}
            </td>
          ))}
        </tr>
      ))}
    </ByCluster>
  );
}

/** What sets each cluster apart at the end of the run. `columns` are the table's, if there is one. */
export function Profiles({ columns }: { columns: readonly ColumnSummary[] }): JSX.Element | null {
  const store = useStore();
  const t = text(store);
  const [picked, setPicked] = useState<string | null>(null);
  const candidates = [...columns.keys()].filter(
    (column) => !['number', 'empty'].includes(columns[column].kind),
  );
  const first = (test: (column: ColumnSummary) => boolean): number | undefined =>
    candidates.find((column) => test(columns[column]));
  const against =
    first(({ name }) => name === picked) ??
    first(({ kind }) => kind === 'label') ??
    first(({ kind, repeats }) => kind === 'text' && repeats) ??
    null;
  const { timelines, runsKey } = store.display;
  const of = runsKey.value;
  const final = useComputed(() => timelines.value[0]?.ended && !store.part(createSearch).task.running).value;
  const result = useResult(
    final
      ? async (progress) => ({
          of,
          against,
          report: await describeClusters(store, store.document.value, against, progress),
        })
      : null,
    [of, against],
  );

  if (!result?.report) return null;
  const { cross, sizes } = result.report;
  const options = Object.fromEntries(candidates.map((column) => [column, columns[column].name]));
  return (
    <div class="group profiles" aria-busy={result.of !== of}>
      <h3>{t.title}</h3>
      <Means report={result.report} />
      {candidates.length > 0 && (
        <Select
          label={t.against}
          value={`${against ?? ''}`}
          options={against === null ? { ...options, '': '–' } : options}
          onChange={(column) => setPicked(columns[Number(column || -1)]?.name ?? null)}
        />
      )}
      {cross && <Counts cross={cross} sizes={sizes} name={columns[result.against ?? 0]?.name ?? t.cross} />}
    </div>
  );
}
