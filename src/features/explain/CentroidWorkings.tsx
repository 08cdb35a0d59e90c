import type { JSX } from 'preact';
import { toOwnUnits, toScaledUnits } from '../../data/prepare/scaling.ts';
import { toRows } from '../../kmeans/points.ts';
import { beginEdit } from '../../state/editing.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { NumberField } from '../../ui/controls/NumberField.tsx';
import { counted, formatCount, formatNumber } from '../../ui/format.ts';
import { defineText } from '../../ui/language.ts';
import { columnName, onPaper, precisionFor, words } from '../../ui/names.ts';
import { useStore } from '../../ui/store.ts';
import type { CentroidWorking, DrawnData, Frame } from '../../worker/frame.ts';
import { meanLine, medianLine } from './arithmetic.ts';

const text = defineText(
  {
    none: 'It has no points, so there is no centre to work out.',
    next: (centre: string, count: number) =>
      `The ${centre.toLowerCase()} of its ${counted(count, 'point')}, where an update puts it:`,
    remove: 'Remove',
  },
  {
    none: '所属する点がないため、中心は計算できません。',
    next: (centre, count) => `更新すると、所属する ${formatCount(count)} 点の${centre}に移ります。`,
    remove: '削除',
  },
);

/** Beyond this many dimensions the rest are left to the exported centroids. */
const MOST_DIMENSIONS = 50;

interface Props {
  readonly view: DrawnData;
  readonly frame: Frame;
  readonly working: CentroidWorking;
  readonly run: number;
}

/** Moving a centroid by typing its coordinates, and removing it. */
function Placing({ view, frame, working: { cluster }, run }: Props): JSX.Element {
  const store = useStore();
  const centroid = toRows(frame.centroids, view.dimensions)[cluster];
  const own = toOwnUnits(centroid, view.scaling);
  const move = (d: number, value: number): void => {
    const to = centroid.with(d, toScaledUnits(own.with(d, value), view.scaling)[d]);
    beginEdit(store, run)?.({ kind: 'move', cluster, to });
  };
  return (
    <div class="row placing">
      {own.slice(0, MOST_DIMENSIONS).map((value, d) => (
        <NumberField
          key={d}
          label={columnName(view, d)}
          value={value}
          format={(value) => formatNumber(onPaper(store, value), precisionFor(store).decimals)}
          onChange={(typed) => move(d, typed)}
        />
      ))}
      <Button
        label={text(store).remove}
        onClick={() => beginEdit(store, run)?.({ kind: 'remove', cluster })}
      />
    </div>
  );
}

/** A centroid's mean or median, worked out. */
export function CentroidWorkings(props: Props): JSX.Element {
  const store = useStore();
  const t = text(store);
  const { view, frame } = props;
  const { sums, centre } = props.working;
  const working = {
    ...props.working,
    sums: sums.map((value) => onPaper(store, value)),
    centre: centre.map((value) => onPaper(store, value)),
  };
  const line = frame.centre === 'mean' ? meanLine : medianLine;
  return (
    <>
      <p>{working.count === 0 ? t.none : t.next(words(store).centre[frame.centre], working.count)}</p>
      {working.count > 0 && (
        <dl class="sums">
          {working.centre.slice(0, MOST_DIMENSIONS).map((_, d) => (
            <div key={d}>
              <dt>{columnName(view, d)}</dt>
              <dd>{line(working, d, precisionFor(store).decimals)}</dd>
            </div>
          ))}
        </dl>
      )}
      {!frame.picking && <Placing {...props} />}
    </>
  );
}
