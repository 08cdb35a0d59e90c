import type { ComponentChildren, JSX } from 'preact';
import type { TableSummary } from '../../data/table/summary.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { formatPercent, formatCount as n } from '../../ui/format.ts';
import { defineText } from '../../ui/language.ts';
import { useStore } from '../../ui/store.ts';
import { chooseColumns, prepareColumns } from './choices.ts';
import { columnList } from './column-list.ts';
import type { Reading } from './reading.ts';

const text = defineText(
  {
    gaps: (rows: number, share: string, columns: string) =>
      `Gaps cost ${n(rows)} rows (${share}), most of them in ${columns}.`,
    turnOff: (count: number): string => (count === 1 ? 'Turn it off' : 'Turn them off'),
    fill: 'Fill the gaps',
    fillHint: 'Each gap takes its column’s median, or its commonest category',
    codes: (columns: string, count: number) =>
      `${columns}: only a few whole numbers. ${count === 1 ? 'It' : 'They'} may be codes, not amounts.`,
    asCategories: 'Use as categories',
    skewed: (columns: string) => `${columns}: a few very large values will decide the clusters.`,
    log: 'Use a log scale',
    words: 'This table has no numbers to cluster, but its columns can be categories.',
  },
  {
    gaps: (rows, share, columns) =>
      `欠損のため ${n(rows)} 行（${share}）が除外されています。主な原因は ${columns} です。`,
    turnOff: () => '列を外す',
    fill: '欠損を補う',
    fillHint: '各列の中央値（カテゴリは最頻値）で補います',
    codes: (columns) => `${columns}：数種類の整数だけの列です。量ではなく区分の番号かもしれません。`,
    asCategories: 'カテゴリとして使う',
    skewed: (columns) => `${columns}：一部の非常に大きな値がクラスタを左右します。`,
    log: '対数にする',
    words: '数値の列はありませんが、列をカテゴリとして使えます。',
  },
);

function Offer({
  says,
  urgent,
  children,
}: {
  says: string;
  urgent?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="advice" data-urgent={urgent}>
      <p>{says}</p>
      <div class="row">{children}</div>
    </div>
  );
}

/** What would probably make better clusters of the chosen columns, each a click away. */
export function Advice({ reading, summary }: { reading: Reading; summary: TableSummary }): JSX.Element {
  const store = useStore();
  const t = text(store);
  const { chosen, columns, costly, gaps, rowsWithGaps, rowCount } = summary;
  const plain = chosen.filter((column) => !reading.source.preparation?.[column]?.as);
  // Where every column is a few whole numbers, they are a survey's answers.
  const coded = plain.filter((column) => columns[column].codes);
  const codes = coded.length < chosen.length ? coded : [];
  const skewed = plain.filter((column) => columns[column].log === 'suggested');
  const worded = columns.some(({ kind }) => kind === 'number')
    ? []
    : [...columns.keys()].filter((column) => columns[column].categories && columns[column].kind !== 'label');
  const names = (which: number[]): string => columnList(store, summary, which);
  const turnOff = (which: number[]): JSX.Element | false =>
    which.length < chosen.length && (
      <Button
        label={t.turnOff(which.length)}
        onClick={() =>
          chooseColumns(
            store,
            reading,
            chosen.filter((column) => !which.includes(column)),
          )
        }
      />
    );
  return (
    <>
      {chosen.length === 0 && worded.length > 0 && (
        <Offer urgent says={t.words}>
          <Button
            label={t.asCategories}
            onClick={() =>
              prepareColumns(store, { ...reading, source: { ...reading.source, columns: worded } }, worded, {
                as: 'categories',
              })
            }
          />
        </Offer>
      )}
      {costly.length > 0 && (
        <Offer urgent says={t.gaps(rowsWithGaps, formatPercent(rowsWithGaps / rowCount), names(costly))}>
          {turnOff(costly)}
          <Button
            label={t.fill}
            hint={t.fillHint}
            onClick={() =>
              prepareColumns(
                store,
                reading,
                gaps.map(({ column }) => column),
                { fill: true },
              )
            }
          />
        </Offer>
      )}
      {codes.length > 0 && (
        <Offer says={t.codes(names(codes), codes.length)}>
          {turnOff(codes)}
          <Button
            label={t.asCategories}
            onClick={() => prepareColumns(store, reading, codes, { as: 'categories' })}
          />
        </Offer>
      )}
      {skewed.length > 0 && (
        <Offer says={t.skewed(names(skewed))}>
          <Button label={t.log} onClick={() => prepareColumns(store, reading, skewed, { as: 'log' })} />
        </Offer>
      )}
    </>
  );
}
