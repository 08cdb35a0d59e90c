import type { JSX } from 'preact';
import type { StartMethod } from '../../kmeans/start/starts.ts';
import { compareWith, freshSeed } from '../../state/actions.ts';
import { settings } from '../../state/settings.ts';
import { Button } from '../controls/Button.tsx';
import { Select } from '../controls/Choices.tsx';
import { defineText } from '../language.ts';
import { words } from '../names.ts';

const text = defineText(
  {
    compare: 'Compare with a second run',
    none: 'No second run',
    same: 'The same start',
    centre: 'Centre (right)',
    again: 'New start (right)',
  },
  {
    compare: '並べて比較する',
    none: '比較しない',
    same: '同じ初期配置',
    centre: '右側の中心',
    again: '右側の初期配置を変える',
  },
);

export function Compare(): JSX.Element {
  const t = text();
  const compare = settings.compare.value;
  const { given: _, ...methods } = words().start;
  return (
    <div class="group">
      <Select<StartMethod | 'same' | 'none'>
        label={t.compare}
        value={compare ?? 'none'}
        options={{ none: t.none, ...methods, same: t.same }}
        onChange={(start) => compareWith({ compare: start === 'none' ? null : start })}
      />
      {compare && (
        <div class="row">
          <Select
            label={t.centre}
            value={settings.compareCentre.value ?? settings.centre.value}
            options={words().centre}
            onChange={(compareCentre) => compareWith({ compareCentre })}
          />
          {compare !== 'same' && (
            <Button label={t.again} onClick={() => compareWith({ compareSeed: freshSeed() })} />
          )}
        </div>
      )}
    </div>
  );
}
