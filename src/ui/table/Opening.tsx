import type { JSX } from 'preact';
import { TABLE_LIMITS } from '../../data/table/source.ts';
import { settings } from '../../state/settings.ts';
import { openIris, openPasted, openTable } from '../../state/table/reading.ts';
import { Button } from '../controls/Button.tsx';
import { formatCount as n } from '../format.ts';
import { defineText } from '../language.ts';
import './table.css';

const text = defineText(
  {
    drop: 'Drop a CSV, TSV, text or .xlsx file anywhere',
    again: 'A table is never kept in the address. Choose the file again.',
    choose: 'Choose a file',
    iris: 'Try Iris',
    paste: 'Paste a table',
    pasteHere: 'or paste cells here',
    private: 'Your data never leaves this device.',
    limits: `Up to ${TABLE_LIMITS.megabytes} MB, ${n(TABLE_LIMITS.rows)} rows and ${n(TABLE_LIMITS.columns)} columns.`,
    hint: 'Drop the file to cluster it',
  },
  {
    drop: 'CSV・TSV・テキスト・.xlsx を画面にドロップ',
    again: '表の内容は URL に保存されません。もう一度ファイルを選んでください。',
    choose: 'ファイルを選ぶ',
    iris: 'アヤメで試す',
    paste: '表を貼り付け',
    pasteHere: 'ここに貼り付け',
    private: 'データがこの端末の外に出ることはありません。',
    limits: `上限は ${TABLE_LIMITS.megabytes} MB、${n(TABLE_LIMITS.rows)} 行、${n(TABLE_LIMITS.columns)} 列です。`,
    hint: 'ドロップしてクラスタリング',
  },
);

function onFile({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
  const file = input.files?.[0];
  if (file) openTable(file, file.name);
  // So that the same file can be chosen again once it has been corrected.
  input.value = '';
}

function onPaste(event: ClipboardEvent): void {
  event.preventDefault();
  openPasted(event.clipboardData?.getData('text/plain') ?? '');
}

/** The ways to bring a table. `compact` once there is one. */
export function Opening({ compact }: { compact: boolean }): JSX.Element {
  const t = text();
  return (
    <div class={compact ? 'group' : 'group drop-zone'}>
      {!compact && <b>{settings.data.value === 'file' ? t.again : t.drop}</b>}
      <div class="row opening">
        <label class={compact ? 'button' : 'button button-primary'}>
          <input
            class="hidden"
            type="file"
            accept=".csv,.tsv,.tab,.txt,.dat,.data,.xlsx,text/*"
            onChange={onFile}
          />
          {t.choose}
        </label>
        <Button label={t.iris} onClick={openIris} />
        <textarea
          rows={1}
          aria-label={t.paste}
          placeholder={t.pasteHere}
          onPaste={onPaste}
          onChange={(event) => openPasted(event.currentTarget.value)}
        />
      </div>
      {!compact && (
        <p class="note">
          {t.private} {t.limits}
        </p>
      )}
    </div>
  );
}

export function DropHint(): JSX.Element {
  return <div class="drop-hint">{text().hint}</div>;
}
