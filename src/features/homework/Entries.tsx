import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Mark } from '../../data/typed/marking.ts';
import { ClusterTag } from '../../ui/controls/ClusterTag.tsx';
import { columnName, nameOfCluster, pointName } from '../../ui/names.ts';
import { useStore } from '../../ui/store.ts';
import type { DrawnData } from '../../worker/frame.ts';
import type { WorkedCentres, WorkedIteration } from '../../worker/worksheet.ts';
import { createPractice } from './practice.ts';
import { practiceText } from './practice-text.ts';
import { centroidTexts } from './tables.ts';

const SIGNS: Readonly<Record<Mark, string>> = {
  right: '✓',
  wrong: '✗',
  rough: '≈',
  blank: '?',
  unreadable: '?',
};

/** It keeps its place while there is no mark, so that nothing moves at Check. */
function MarkSign({ id, mark }: { id: string; mark: Mark | null }): JSX.Element {
  const t = practiceText(useStore());
  return (
    <span class="mark" id={id} data-mark={mark ?? undefined}>
      <span aria-hidden="true">{mark && SIGNS[mark]}</span>
      <span class="hidden">{mark && t.marks[mark]}</span>
    </span>
  );
}

/** A cluster to choose for each point. */
export function ClusterEntries({ worked: { points, centroids } }: { worked: WorkedIteration }): JSX.Element {
  const store = useStore();
  const practice = store.part(createPractice);
  const id = useId();
  const positions = centroidTexts(store, [...centroids, ...points.map(({ point }) => point)]);
  return (
    <>
      <ul class="given">
        {centroids.map((_, cluster) => (
          <li key={cluster}>
            <ClusterTag label={cluster} /> {positions[cluster]}
          </li>
        ))}
      </ul>
      <div class="entries">
        {points.map(({ row }) => (
          <div
            key={row}
            class="entry"
            role="radiogroup"
            aria-labelledby={`${id}-${row}`}
            aria-describedby={`${id}-mark-${row}`}
          >
            <span id={`${id}-${row}`}>
              <b>{pointName(store, row)}</b> {positions[centroids.length + row]}
            </span>
            <div class="switch">
              {centroids.map((_, cluster) => (
                <label key={cluster}>
                  <input
                    type="radio"
                    name={`${id}-${row}`}
                    checked={practice.attempt.value.entries[row] === `${cluster}`}
                    disabled={practice.solved.value}
                    onChange={() => practice.enter(row, `${cluster}`)}
                  />
                  <span>
                    <ClusterTag label={cluster} />
                  </span>
                </label>
              ))}
            </div>
            <MarkSign id={`${id}-mark-${row}`} mark={practice.marks.value[row]} />
          </div>
        ))}
      </div>
    </>
  );
}

/** A field for each coordinate of each centroid, under the points that it is the centre of. */
export function CentroidEntries({
  worked,
  step,
  view,
}: {
  worked: WorkedIteration;
  step: WorkedCentres;
  view: DrawnData;
}): JSX.Element {
  const store = useStore();
  const t = practiceText(store);
  const practice = store.part(createPractice);
  const id = useId();
  const positions = centroidTexts(
    store,
    worked.points.map(({ point }) => point),
  );
  const members = (cluster: number): JSX.Element[] =>
    positions.flatMap((position, row) =>
      step.labels[row] === cluster ? <span key={row}>{`${pointName(store, row)} ${position}`}</span> : [],
    );
  return (
    <div class="entries">
      {step.centres.map(({ cluster, count }) => (
        <div key={cluster} class="entry entry-centroid">
          <p class="given">
            <ClusterTag label={cluster} />
            {count > 0 ? members(cluster) : t.empty[store.run.value.rules.empty]}
          </p>
          {Array.from({ length: view.dimensions }, (_, d) => {
            const index = cluster * view.dimensions + d;
            const mark = practice.marks.value[index];
            return (
              <div key={d} class="coordinate field">
                <span aria-hidden="true">{columnName(view, d)}</span>
                <input
                  type="text"
                  autocomplete="off"
                  autocapitalize="off"
                  aria-label={t.coordinate(nameOfCluster(store, cluster), columnName(view, d))}
                  aria-describedby={`${id}-${index}`}
                  aria-invalid={mark === 'wrong' || mark === 'unreadable'}
                  readOnly={practice.solved.value}
                  value={practice.attempt.value.entries[index] ?? ''}
                  onInput={(event) => practice.enter(index, event.currentTarget.value)}
                />
                <MarkSign id={`${id}-${index}`} mark={mark} />
              </div>
            );
          })}
        </div>
      ))}
    </div>
  );
}
