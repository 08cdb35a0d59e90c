import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { clusterLetter } from '../../data/cluster-name.ts';
import type { Showing } from '../../state/shown.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Switch } from '../../ui/controls/Choices.tsx';
import { ClusterTag } from '../../ui/controls/ClusterTag.tsx';
import { CopyButton } from '../../ui/controls/CopyButton.tsx';
import { Scroller } from '../../ui/controls/Scroller.tsx';
import { defineText } from '../../ui/language.ts';
import { emptyClusterSentences } from '../../ui/run/empty-clusters.ts';
import { useResult, useStore } from '../../ui/store.ts';
import { assignStepOf, iterationOf } from '../../worker/steps.ts';
import { clippingOf } from './clipping.ts';
import { worksheetOf } from './exercise.ts';
import { type AnswerTable, type Cell, type Context, tablesOf, text as tableText } from './tables.ts';

const text = defineText(
  {
    of: (last: number) => `of ${last}`,
    previous: 'Previous iteration',
    next: 'Next iteration',
    distances: 'Distances',
    kinds: { plain: 'Plain', squared: 'Squared' },
    converged: 'No point switched, so the run ends here.',
    more: (count: number) => `${count} more rows are in the copy.`,
    copy: 'Copy this iteration',
    copyAll: 'Copy all',
  },
  {
    of: (last) => `／ ${last}`,
    previous: '前の反復',
    next: '次の反復',
    distances: '距離の表示',
    kinds: { plain: '距離', squared: '距離の2乗' },
    converged: '所属が変わった点がないため、ここで終了です。',
    more: (count) => `残りの ${count} 行はコピーに含まれます。`,
    copy: 'この反復をコピー',
    copyAll: 'すべてコピー',
  },
);

/** The page shows about this many cells of a table; a copy has them all. */
const MOST_CELLS = 1500;

function Content({ cell }: { cell: Cell }): JSX.Element {
  if (cell.cluster === undefined) return <>{cell.text}</>;
  return (
    <>
      <ClusterTag label={cell.cluster} />
      <small>{cell.text.slice(clusterLetter(cell.cluster).length)}</small>
    </>
  );
}

function Table({ table, current }: { table: AnswerTable; current: boolean }): JSX.Element {
  const store = useStore();
  const { title, head, rows, error } = table;
  const shown = rows.slice(0, Math.ceil(MOST_CELLS / head.length));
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
            {shown.map(([name, ...cells], row) => (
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
      {shown.length < rows.length && <p class="note">{text(store).more(rows.length - shown.length)}</p>}
    </div>
  );
}

/** The tables of the iteration that the picture is in. */
export function Answer({ showing }: { showing: Showing }): JSX.Element | null {
  const store = useStore();
  const t = text(store);
  const { request, view, frames } = showing;
  const [frame] = frames;
  const iteration = Math.max(1, iterationOf(frame.step));
  const answer = useResult(
    async (progress) => ({ worked: (await worksheetOf(store, request, iteration, progress)).at(0), view }),
    [showing.runsKey, iteration],
  );
  // A new exercise brings its answer into view, below the boxes that it was typed in.
  const head = useRef<HTMLDivElement>(null);
  useEffect(() => {
    head.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, [answer?.view]);
  if (!answer?.worked) return null;

  const { worked } = answer;
  const context: Context = { view: answer.view, centre: frame.centre, squared: store.view.squared.value };
  const last = Math.max(iteration, iterationOf(store.playback.furthestStep.value));
  const copyAll = async (): Promise<ReturnType<typeof clippingOf>> =>
    clippingOf(store, await worksheetOf(store, request, 'all'), context);

  return (
    <>
      <div class="card-head" ref={head}>
        <Button
          kind="icon"
          icon="back"
          label={t.previous}
          unavailable={iteration === 1}
          onClick={() => store.playback.seek(assignStepOf(iteration - 1))}
        />
        <h3>
          {tableText(store).iteration(worked.iteration)} <span class="note">{t.of(last)}</span>
        </h3>
        <Button
          kind="icon"
          icon="step"
          label={t.next}
          unavailable={iteration === last}
          onClick={() => store.playback.seek(assignStepOf(iteration + 1))}
        />
        {frame.centre === 'mean' && (
          <Switch
            label={t.distances}
            hideLabel
            value={context.squared ? 'squared' : 'plain'}
            options={t.kinds}
            onChange={(kind) => store.view.set({ squared: kind === 'squared' })}
          />
        )}
      </div>
      {tablesOf(store, worked, context).map((table) => (
        <Table key={table.phase} table={table} current={frame.phase === table.phase} />
      ))}
      {(worked.update
        ? emptyClusterSentences(store, worked.update)
        : worked.assign.switched === 0
          ? [t.converged]
          : []
      ).map((sentence) => (
        <p key={sentence} class="callout">
          {sentence}
        </p>
      ))}
      <div class="row">
        <CopyButton label={t.copy} content={() => clippingOf(store, [worked], context)} />
        <CopyButton label={t.copyAll} content={copyAll} />
      </div>
    </>
  );
}
