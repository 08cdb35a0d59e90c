import type { JSX } from 'preact';
import { restart } from '../../state/actions.ts';
import { settings } from '../../state/settings.ts';
import { Checkbox, Switch } from '../controls/Choices.tsx';
import { defineText } from '../language.ts';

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
  const t = text();
  return (
    <div class="group">
      <Switch
        label={t.centre}
        value={settings.centre.value}
        options={t.centres}
        onChange={(centre) => restart({ centre })}
      />
      <Checkbox
        checked={settings.empty.value === 'stay'}
        onChange={(stay) => restart({ empty: stay ? 'stay' : 'farthest' })}
      >
        {t.stay}
      </Checkbox>
    </div>
  );
}
