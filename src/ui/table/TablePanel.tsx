import type { JSX } from 'preact';
import { setK } from '../../state/actions.ts';
import { startingK } from '../../state/request.ts';
import { LIMITS, settings } from '../../state/settings.ts';
import { clusterAfter, recluster } from '../../state/table/clustering.ts';
import { draft, staged } from '../../state/table/reading.ts';
import { Checkbox } from '../controls/Choices.tsx';
import { NumberField } from '../controls/NumberField.tsx';
import { defineText } from '../language.ts';
import { FindBest } from '../panels/FindBest.tsx';
import { Axes } from './Axes.tsx';
import { ChooseK } from './ChooseK.tsx';
import { Exports } from './Exports.tsx';
import { FileCard } from './FileCard.tsx';
import { Opening } from './Opening.tsx';
import { Profiles } from './Profiles.tsx';
import './problem-text.ts';
import './table.css';

const text = defineText(
  {
    k: 'Clusters (k)',
    standardise: 'Standardise columns',
    scaled: 'Each column counts equally, whatever its unit.',
    unscaled: 'Columns with large numbers outweigh the rest.',
  },
  {
    k: 'クラスタ数（k）',
    standardise: '列を標準化する',
    scaled: '単位によらず、どの列も同じ重みになります。',
    unscaled: '値の大きい列が結果を左右します。',
  },
);

function Results(): JSX.Element {
  const t = text();
  const scaled = settings.scale.value;
  return (
    <>
      <div class="group">
        <div class="k-and-scale">
          <NumberField
            label={t.k}
            value={startingK.value}
            range={[1, LIMITS.k]}
            onChange={(k) => clusterAfter(() => setK(k))}
          />
          <div>
            <Checkbox checked={scaled} onChange={(scale) => recluster({ scale })}>
              {t.standardise}
            </Checkbox>
            <p class="note">{scaled ? t.scaled : t.unscaled}</p>
          </div>
        </div>
        <FindBest />
      </div>
      {staged.value && <Exports />}
      <ChooseK />
      <Axes />
      <Profiles key={staged.value?.source.id} columns={staged.value?.report?.summary?.columns ?? []} />
    </>
  );
}

export function TablePanel(): JSX.Element {
  const reading = draft.value ?? staged.value;
  const onStage = staged.value !== null || settings.data.value === 'shared';
  // Below the name of another table, they would seem to be that table's results.
  const otherTable = reading?.report && reading.source.id !== staged.value?.source.id;
  return (
    <>
      <Opening compact={reading !== null || onStage} />
      {reading && <FileCard reading={reading} />}
      {onStage && !otherTable && <Results />}
    </>
  );
}
