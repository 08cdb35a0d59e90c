import type { JSX } from 'preact';
import { formatTotal } from '../../ui/format.ts';
import { defineText } from '../../ui/language.ts';
import { errorOnPaper, words } from '../../ui/names.ts';
import { useStore } from '../../ui/store.ts';

const text = defineText(
  { timeline: 'Timeline', at: (step: number, last: number) => `Step ${step} of ${last}` },
  { timeline: 'タイムライン', at: (step, last) => `全 ${last} ステップ中 ${step}` },
);

/** A chart has no use for more corners than this. */
const MOST_CORNERS = 600;

/** The error at each step, in a box that is `last` wide and 1 high, from 0 up to `top`. */
function curve(sse: readonly (number | null)[], top: number): string {
  const stride = Math.ceil(sse.length / MOST_CORNERS);
  const corners = sse.flatMap((value, step) =>
    value === null || (step > 20 && step % stride !== 0 && step < sse.length - 1)
      ? []
      : [`${step},${1 - value / top}`],
  );
  return corners.join(' ');
}

/** The curves share a scale, unless one is of squared distances and the other is not. */
function Chart({ last, mixed }: { last: number; mixed: boolean }): JSX.Element {
  const store = useStore();
  const tops = store.display.timelines.value.map(({ sse }) =>
    sse.reduce<number>((top, value) => Math.max(top, value ?? 0), 0),
  );
  return (
    <svg class="chart" viewBox={`0 0 ${last} 1`} preserveAspectRatio="none" aria-hidden="true">
      {store.display.timelines.value.map(({ sse }, i) => (
        <polyline
          key={i}
          class={`run-${i}`}
          points={curve(sse, (mixed ? tops[i] : Math.max(...tops)) || 1)}
        />
      ))}
    </svg>
  );
}

/** A slider over the steps. In the Annotated look it is also the chart of the error. */
export function Timeline(): JSX.Element {
  const store = useStore();
  const frames = store.display.shown.value?.frames ?? [];
  const last = Math.max(1, store.playback.furthestStep.value);
  const step = Math.min(store.playback.position.value, last);
  const charted = store.look.value === 'annotated' || frames.length > 1;

  return (
    <div class="timeline" data-charted={charted} style={{ '--done': step / last }}>
      {charted && <Chart last={last} mixed={frames.some((frame) => frame.distance !== frames[0].distance)} />}
      {charted && (
        <p class="readings">
          {frames.map((frame, i) => (
            <span key={i} class={`run-${i}`}>
              {words(store).error[frame.distance]}{' '}
              <b>
                {frame.sse === null || frame.picking
                  ? '–'
                  : formatTotal(errorOnPaper(store, frame.sse, frame.distance))}
              </b>
            </span>
          ))}
        </p>
      )}
      <input
        type="range"
        min={0}
        max={last}
        value={step}
        aria-label={text(store).timeline}
        aria-valuetext={text(store).at(step, last)}
        onInput={(event) => store.playback.seek(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
