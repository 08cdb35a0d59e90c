import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { cancelSearch, findBest, type Search, search } from '../../state/search.ts';
import { settings } from '../../state/settings.ts';
import { shown } from '../../state/shown.ts';
import { Button } from '../controls/Button.tsx';
import { Progress } from '../controls/Progress.tsx';
import { formatPercent, formatTotal } from '../format.ts';
import { defineText } from '../language.ts';
import { words } from '../names.ts';

const text = defineText(
  {
    findBest: 'Find best',
    about: 'One start often gets stuck. This moves spare centroids to where they help most.',
    searching: 'Searching…',
    fell: (error: string, share: string, before: string, after: string) =>
      `${error} fell by ${share}, from ${before} to ${after}.`,
    nothing: 'No better clustering was found.',
    cancelled: 'Cancelled before anything better was found.',
  },
  {
    findBest: '最良解を探す',
    about: '1回の実行では行き詰まることがよくあります。余っている重心を、効果の大きい場所へ移して探します。',
    searching: '探索中…',
    fell: (error, share, before, after) => `${error} が ${before} から ${after} へ、${share} 減りました。`,
    nothing: 'これより良い分け方は見つかりませんでした。',
    cancelled: '改善が見つかる前にキャンセルしました。',
  },
);

/** A search needs a run to set out from, with a point for each cluster. */
const searchable = computed(() => {
  const frame = shown.value?.frames[0];
  const k = frame?.picking ? frame.picks : (frame?.sizes.length ?? 0);
  return k > 0 && k <= (frame?.labels.length ?? 0);
});

function outcome({ state, best }: Search): string {
  const t = text();
  if (!best) return { running: '', done: t.nothing, cancelled: t.cancelled }[state];
  const error = words().error[settings.centre.value];
  return t.fell(
    error,
    formatPercent(1 - best.sse / best.before),
    formatTotal(best.before),
    formatTotal(best.sse),
  );
}

export function FindBest(): JSX.Element {
  const t = text();
  const current = search.value;
  const running = current?.state === 'running';
  return (
    <div class="group">
      <div class="beside">
        <Button
          label={t.findBest}
          unavailable={running || !searchable.value}
          onClick={() => void findBest({ undoable: true })}
        />
        {running && <Progress label={t.searching} fraction={current.fraction} onCancel={cancelSearch} />}
        <p class={current ? undefined : 'note'} aria-live="polite">
          {current ? !running && outcome(current) : t.about}
        </p>
      </div>
      {running && current.best && <p class="note">{outcome(current)}</p>}
    </div>
  );
}
