import type { ComponentChildren, JSX } from 'preact';
import { ClusterTag } from '../../ui/controls/ClusterTag.tsx';
import { Scroller } from '../../ui/controls/Scroller.tsx';
import { formatCount } from '../../ui/format.ts';
import { defineText } from '../../ui/language.ts';
import { nameOfCluster } from '../../ui/names.ts';
import { useStore } from '../../ui/store.ts';
import type { AnswerTable, Cell } from './tables.ts';

const text = defineText(
  { more: (count: string) => `${count} more rows are in the copy.` },
  { more: (count) => `残りの ${count} 行はコピーに含まれます。` },
);

/** The page shows about this many cells of a table; a copy has them all. */
export const MOST_CELLS = 1500;

function Content({ cell }: { cell: Cell }): JSX.Element {
  const store = useStore();
  if (cell.fraction) {
    return (
      <>
        {cell.fraction} <small>≈&nbsp;{cell.text}</small>
      </>
    );
  }
  if (cell.cluster === undefined) return <>{cell.text}</>;
  return (
    <>
      <ClusterTag label={cell.cluster} />
      <small>{cell.text.slice(nameOfCluster(store, cell.cluster).length)}</small>
    </>
  );
}

interface TableProps {
  readonly table: AnswerTable;
  /** Whether it is the step that the picture shows. */
  readonly current?: boolean;
  readonly children?: ComponentChildren;
}

export function Table({ table, current, children }: TableProps): JSX.Element {
  const store = useStore();
  const { title, head, count, error } = table;
  const rows = Array.from({ length: Math.min(count, Math.ceil(MOST_CELLS / head.length)) }, (_, index) =>
    table.row(index),
  );
  return (
    <div class="group answer" aria-current={current ? 'step' : undefined}>
      <div class="answer-head">
        <h4>{title}</h4>
        {error && (
          <p>
            {error[0].text} <b>{error[1].text}</b>
          </p>
        )}
      </div>
      <Scroller label={title}>
        <table>
          <thead>
            <tr>
              {head.map((cell, i) => (
                <th key={i} scope="col">
                  <Content cell={cell} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([name, ...cells], row) => (
              <tr key={row}>
                <th scope="row">
                  <Content cell={name} />
                </th>
                {cells.map((cell, i) => (
                  <td key={i} class={cell.chosen ? 'chosen' : undefined}>
                    <Content cell={cell} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {rows.length < count && <p class="note">{text(store).more(formatCount(count - rows.length))}</p>}
      {children}
    </div>
  );
}
