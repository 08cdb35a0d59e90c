import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { report } from '../../state/problems.ts';
import { runRequest } from '../../state/request.ts';
import { restsOnOneStart } from '../../state/table/clustering.ts';
import { exportedFile, exportedPython, exporting } from '../../state/table/exporting.ts';
import { Button } from '../controls/Button.tsx';
import { CopyButton } from '../controls/CopyButton.tsx';
import { Progress } from '../controls/Progress.tsx';
import { Scroller } from '../controls/Scroller.tsx';
import { saveFile } from '../export/save.ts';
import { defineText } from '../language.ts';

const text = defineText(
  {
    rows: 'Export CSV',
    rowsHint: 'Every row as it was, plus its cluster',
    centroids: 'Export centroids',
    python: 'Copy as Python',
    code: 'Python code',
    working: 'Finishing the run and writing…',
    oneStart: 'This run is from one start, which can miss clusters. Press Find best before you export.',
  },
  {
    rows: 'CSV を書き出す',
    rowsHint: '元の全行に、クラスタの列を加えて書き出します',
    centroids: '重心を書き出す',
    python: 'Python をコピー',
    code: 'Python のコード',
    working: '実行を終えて書き出しています…',
    oneStart:
      '1つの初期配置だけの結果で、クラスタを見落としていることがあります。書き出す前に「最良解を探す」を押してください。',
  },
);

/** Characters of the snippet on show. One that holds a pasted table can be far longer. */
const MOST_SHOWN = 200_000;

function save(what: 'clusters' | 'centroids'): void {
  exportedFile(what).then(({ blob, name }) => saveFile(blob, name), report);
}

export function Exports(): JSX.Element {
  const t = text();
  const [python, setPython] = useState<{ code: string; of: unknown } | null>(null);
  const running = exporting.value;
  const snippet = async (): Promise<{ text: string }> => {
    const code = await exportedPython();
    setPython({ code, of: runRequest.value });
    return { text: code };
  };
  return (
    <>
      <div class="group exports">
        <div class="row">
          <Button
            kind="primary"
            icon="download"
            label={t.rows}
            hint={t.rowsHint}
            onClick={() => save('clusters')}
          />
          <Button label={t.centroids} onClick={() => save('centroids')} />
          <CopyButton label={t.python} content={snippet} />
        </div>
        {restsOnOneStart.value && <p class="note">{t.oneStart}</p>}
        {running && (
          <Progress
            label={t.working}
            fraction={running.fraction}
            onCancel={() => running.controller.abort()}
          />
        )}
      </div>
      {python?.of === runRequest.value && (
        <Scroller label={t.code}>
          <pre class="snippet">
            {python.code.length > MOST_SHOWN ? `${python.code.slice(0, MOST_SHOWN)}…` : python.code}
          </pre>
        </Scroller>
      )}
    </>
  );
}
