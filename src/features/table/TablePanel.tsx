import type { ComponentChildren, JSX } from 'preact';
import { Checkbox } from '../../ui/controls/Choices.tsx';
import { defineText } from '../../ui/language.ts';
import { FindBest } from '../../ui/run/FindBest.tsx';
import { KField } from '../../ui/run/KField.tsx';
import { useResult, useStore } from '../../ui/store.ts';
import { Exports } from './Exports.tsx';
import { FileCard } from './FileCard.tsx';
import { Opening } from './Opening.tsx';
import { chooseStandardise, createReadings, describeStaged } from './reading.ts';
import './table.css';

const text = defineText(
  {
    standardise: 'Standardise columns',
    scaled: 'Each column counts equally, whatever its unit.',
    unscaled: 'Columns with large numbers outweigh the rest.',
  },
  {
    standardise: '列を標準化する',
    scaled: '単位によらず、どの列も同じ重みになります。',
    unscaled: '値の大きい列が結果を左右します。',
  },
);

function Clustering({ scaled }: { scaled: boolean }): JSX.Element {
  const store = useStore();
  const t = text(store);
  return (
    <div class="group">
      <div class="k-and-scale">
        <KField />
        <div>
          <Checkbox checked={scaled} onChange={(standardise) => chooseStandardise(store, standardise)}>
            {t.standardise}
          </Checkbox>
          <p class="note">{scaled ? t.scaled : t.unscaled}</p>
        </div>
      </div>
      <FindBest />
    </div>
  );
}

interface TablePanelProps {
  /** What other features have to say of the result. */
  readonly results: ComponentChildren;
}

export function TablePanel({ results }: TablePanelProps): JSX.Element {
  const store = useStore();
  const { draft, held, staged } = store.part(createReadings);
  const source = store.source.value;
  const undescribed = staged.value && !staged.value.report ? staged.value.source : null;
  useResult(undescribed && ((progress) => describeStaged(store, undescribed, progress)), [undescribed]);
  const reading = draft.value ?? staged.value;
  const onStage = 'standardise' in source;
  return (
    <>
      <Opening compact={reading !== null || onStage} />
      {reading && <FileCard reading={reading} />}
      {onStage && (
        // Below the name of a file or sheet that waits for an answer, these would seem to be its results.
        <div class="contents" hidden={held.value} key={staged.value?.source.id}>
          <Clustering scaled={source.standardise} />
          {staged.value && <Exports />}
          {results}
        </div>
      )}
    </>
  );
}
