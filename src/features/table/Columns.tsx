import type { JSX } from 'preact';
import type { ColumnKind } from '../../data/table/read/kinds.ts';
import type { TableSummary } from '../../data/table/summary.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Checkbox } from '../../ui/controls/Choices.tsx';
import { defineText } from '../../ui/language.ts';
import { useStore } from '../../ui/store.ts';
import { chooseColumns, type Reading } from './reading.ts';

const text = defineText(
  {
    title: 'Columns',
    none: 'None',
    numeric: 'Default',
    reasons: {
      number: '',
      text: 'text',
      date: 'date or time',
      id: 'ID',
      counter: 'row counter',
      label: 'label',
      constant: 'constant',
      'mixed-units': 'mixed units',
      'mostly-empty': 'mostly empty',
      empty: 'empty',
    } satisfies Record<ColumnKind, string>,
  },
  {
    title: '使う列',
    none: 'すべて外す',
    numeric: '既定に戻す',
    reasons: {
      number: '',
      text: '文字列',
      date: '日付・時刻',
      id: 'ID',
      counter: '連番',
      label: 'ラベル',
      constant: '一定の値',
      'mixed-units': '単位が混在',
      'mostly-empty': 'ほとんど空',
      empty: '空',
    },
  },
);

export function Columns({ reading, summary }: { reading: Reading; summary: TableSummary }): JSX.Element {
  const store = useStore();
  const t = text(store);
  const chosen = new Set(reading.source.columns ?? summary.chosen);
  const toggle = (column: number, on: boolean): void =>
    void chooseColumns(
      store,
      reading,
      on ? [...chosen, column] : [...chosen].filter((other) => other !== column),
    );
  // Those that can be ticked come first, so that a long list does not hide them.
  const order = [...summary.columns.keys()].sort(
    (a, b) => Number(summary.columns[b].usable) - Number(summary.columns[a].usable),
  );
  return (
    <div class="group">
      <div class="heading">
        <h3>{t.title}</h3>
        <Button kind="quiet" label={t.none} onClick={() => chooseColumns(store, reading, [])} />
        <Button
          kind="quiet"
          label={t.numeric}
          unavailable={!reading.source.columns}
          onClick={() => chooseColumns(store, reading, null)}
        />
      </div>
      <fieldset class="columns" aria-label={t.title}>
        {order.map((column) => {
          const { name, kind, usable } = summary.columns[column];
          return (
            <Checkbox
              key={column}
              checked={chosen.has(column)}
              disabled={!usable && !chosen.has(column)}
              onChange={(on) => toggle(column, on)}
            >
              {name} {kind !== 'number' && <small class="reason">{t.reasons[kind]}</small>}
            </Checkbox>
          );
        })}
      </fieldset>
    </div>
  );
}
