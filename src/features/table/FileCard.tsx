import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from '../../ui/controls/Button.tsx';
import { Select } from '../../ui/controls/Choices.tsx';
import { Progress } from '../../ui/controls/Progress.tsx';
import { defineText } from '../../ui/language.ts';
import { useStore } from '../../ui/store.ts';
import { Columns } from './Columns.tsx';
import { Preview } from './Preview.tsx';
import { Questions } from './Questions.tsx';
import { RowCounts } from './RowCounts.tsx';
import { chooseOptions, createReadings, discardDraft, type Reading } from './reading.ts';

const text = defineText(
  {
    reading: 'Reading…',
    discard: 'Discard',
    unchanged: 'The picture stays as it was until this is settled.',
    sheet: 'Sheet',
    pasted: 'Pasted table',
    iris: 'Iris (Anderson 1935, Fisher 1936)',
  },
  {
    reading: '読み込み中…',
    discard: 'キャンセル',
    unchanged: '解決するまで、図は元のままです。',
    sheet: 'シート',
    pasted: '貼り付けた表',
    iris: 'アヤメ（Anderson 1935、Fisher 1936）',
  },
);

/** Problems that reading the file in another way can put right. */
const MENDABLE = /^table-(?:no-rows|quote|ragged|no-such-line|too-many-columns)$/;

/** The table that is on the stage or on its way there: what was read, what is in doubt, and its columns. */
export function FileCard({ reading }: { reading: Reading }): JSX.Element {
  const store = useStore();
  const t = text(store);
  const { source, report } = reading;
  const summary = report?.summary;
  const { task, staged, ...readings } = store.part(createReadings);
  const held = readings.held.value;
  const card = useRef<HTMLDivElement>(null);
  // The section grows as the file is read, and only then is there room to bring it to the top.
  useEffect(() => {
    if (!store.view.lesson.peek()) card.current?.closest('.section')?.scrollIntoView({ block: 'start' });
  }, [source.id, report === null, staged.value?.source.id]);
  const name = source.origin === 'file' ? source.name : t[source.origin];
  return (
    <>
      <div class="group" ref={card}>
        <div class="heading file-name">
          <h3>{name}</h3>
          <Progress label={t.reading} task={task} />
          {held && <Button kind="quiet" label={t.discard} onClick={() => discardDraft(store)} />}
        </div>
        {held ? <Questions reading={reading} /> : summary && <RowCounts summary={summary} />}
        {held && <p class="note">{t.unchanged}</p>}
        {report && report.sheets.length > 1 && (
          <Select
            label={t.sheet}
            value={`:${source.options.sheet ?? summary?.sheet}`}
            options={Object.fromEntries(report.sheets.map((sheet) => [`:${sheet}`, sheet]))}
            onChange={(value) => chooseOptions(store, reading, { sheet: value.slice(1) })}
          />
        )}
        {(summary || MENDABLE.test(report?.problem?.code ?? '')) && (
          <Preview key={source.id} reading={reading} needed={held && source.columns === null} />
        )}
      </div>
      {summary && <Columns reading={reading} summary={summary} />}
    </>
  );
}
