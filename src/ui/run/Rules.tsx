import type { JSX } from 'preact';
import { setRules } from '../../state/commands.ts';
import { Checkbox, Switch } from '../controls/Choices.tsx';
import { defineText } from '../language.ts';
import { useStore } from '../store.ts';

const text = defineText(
  {
    centre: 'Centre of a cluster',
    centres: { mean: 'Mean', median: 'Median (Manhattan)' },
    stay: 'An empty cluster stays put',
  },
  {
    centre: 'クラスタの中心',
    centres: { mean: '平均', median: '中央値（マンハッタン距離）' },
    stay: '空のクラスタは動かさない',
  },
);

/** The rules that courses differ on. */
export function Rules(): JSX.Element {
  const store = useStore();
  const t = text(store);
  return (
    <div class="group">
      <Switch
        label={t.centre}
        value={store.run.value.rules.centre}
        options={t.centres}
        onChange={(centre) => store.restart(setRules({ centre }))}
      />
      <Checkbox
        checked={store.run.value.rules.empty === 'stay'}
        onChange={(stay) => store.restart(setRules({ empty: stay ? 'stay' : 'farthest' }))}
      >
        {t.stay}
      </Checkbox>
    </div>
  );
}
