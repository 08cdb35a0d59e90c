import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { Store } from '../../state/store.ts';
import { defineText } from '../../ui/language.ts';
import { useStore } from '../../ui/store.ts';

const text = defineText(
  {
    lead: 'k-means sorts points into k clusters by repeating two steps until nothing changes.',
    assign: ['Assign.', 'Points are coloured by which centroid, or big square, is nearest to them.'],
    update: ['Update.', 'Each centroid moves to the middle of the points that are nearest to it.'],
    hint: 'Press Reset, then Step, to watch them one at a time.',
  },
  {
    lead: 'k-means（k平均法）は、変化がなくなるまで2つの手順を繰り返し、点を k 個のクラスタに分けます。',
    assign: ['割り当て：', '最も近い重心（大きな四角）ごとに、点を色分けします。'],
    update: ['更新：', '各重心を、所属する点の真ん中へ動かします。'],
    hint: '「リセット」のあと「ステップ」を押すと、1手順ずつ確認できます。',
  },
);

/** The phase on screen. During Play both go by at once. */
function phaseOf({ display, playing }: Store): string | null {
  const [frame, second] = display.shown.value?.frames ?? [];
  return playing.value || frame?.ending || second ? null : frame?.phase;
}

export function Intro(): JSX.Element {
  const store = useStore();
  const t = text(store);
  const phase = useComputed(() => phaseOf(store));
  return (
    <div class="intro">
      <p>{t.lead}</p>
      <ol class="steps">
        {(['assign', 'update'] as const).map((name) => (
          <li key={name} aria-current={phase.value === name ? 'step' : undefined}>
            <span>
              <b>{t[name][0]}</b> {t[name][1]}
            </span>
          </li>
        ))}
      </ol>
      <p class="note">{t.hint}</p>
    </div>
  );
}
