import type { JSX } from 'preact';
import type { StartMethod } from '../../kmeans/start/starts.ts';
import { chooseStart, setK, showPicks } from '../../state/actions.ts';
import { chosenTool, toggleTool, tool } from '../../state/editing.ts';
import { picks } from '../../state/playback.ts';
import { startingK, startMethod } from '../../state/request.ts';
import { LIMITS } from '../../state/settings.ts';
import { Button } from '../controls/Button.tsx';
import { Select } from '../controls/Choices.tsx';
import { NumberField } from '../controls/NumberField.tsx';
import { defineText } from '../language.ts';
import { lazy } from '../lazy.tsx';
import { words } from '../names.ts';
import { Compare } from './Compare.tsx';
import { FindBest } from './FindBest.tsx';
import { Rules } from './Rules.tsx';

const text = defineText(
  {
    k: 'Clusters (k)',
    start: 'Start',
    about: {
      positions: 'Centroids land anywhere, even far from every point.',
      points: 'Centroids start on points chosen at random.',
      partition: 'Points are dealt into clusters at random, so all the centres start near the middle.',
      farthest: 'After a random first, each centroid is the point farthest from those picked.',
      'kmeans++': 'Each centroid is a random point, and points far from those picked are likelier.',
      given: 'The centroids start where they were placed or typed, or where Choose k found them.',
    } satisfies Record<StartMethod | 'given', string>,
    showPicks: 'Watch the picks',
    add: 'Add centroids',
    editing: 'Drag a centroid at any step, and the run goes on from there. Click one to edit or remove it.',
  },
  {
    k: 'クラスタ数（k）',
    start: '初期配置',
    about: {
      positions: '重心をランダムな位置に置きます。どの点からも遠い場所になることもあります。',
      points: 'ランダムに選んだ点の上に重心を置きます。',
      partition: '点をランダムに振り分けるので、どの中心も全体の真ん中付近から始まります。',
      farthest: '最初の1つはランダムに、以降は選択済みの重心から最も遠い点を選びます。',
      'kmeans++': '点をランダムに選びますが、選択済みの重心から遠い点ほど選ばれやすくなります。',
      given: '手で置いた位置、入力した位置、または「k を選ぶ」で見つかった位置から始めます。',
    },
    showPicks: '選ぶ過程を見る',
    add: '重心を追加',
    editing:
      '重心はどのステップでもドラッグでき、そこから続きを実行できます。クリックすると座標の入力や削除もできます。',
  },
);

const ChooseK = lazy(async () => (await import('../table/ChooseK.tsx')).ChooseK);

function choose(start: StartMethod | 'given'): void {
  chooseStart(start);
  chosenTool.value = start === 'given' ? 'centroid' : null;
}

export function StartPanel(): JSX.Element {
  const t = text();
  const method = startMethod.value;
  return (
    <>
      <div class="group">
        <div class="row">
          <NumberField label={t.k} value={startingK.value} range={[1, LIMITS.k]} onChange={setK} />
          <Select label={t.start} value={method} options={words().start} onChange={choose} />
        </div>
        <p class="note">{t.about[method]}</p>
        <div class="row">
          <Button
            icon="plus"
            label={t.add}
            pressed={tool.value === 'centroid'}
            onClick={() => toggleTool('centroid')}
          />
          {picks.value > 0 && <Button label={t.showPicks} onClick={showPicks} />}
        </div>
        <p class="note">{t.editing}</p>
      </div>
      <FindBest />
      <Compare />
      <Rules />
      <ChooseK />
    </>
  );
}
