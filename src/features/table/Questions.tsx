import type { JSX } from 'preact';
import type { ReadOptions } from '../../data/table/source.ts';
import type { TableSummary } from '../../data/table/summary.ts';
import type { Question } from '../../data/table/table.ts';
import type { Store } from '../../state/store.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { formatCount as n } from '../../ui/format.ts';
import { defineText } from '../../ui/language.ts';
import { describeProblem } from '../../ui/problem-text.ts';
import { useStore } from '../../ui/store.ts';
import { columnList } from './column-list.ts';
import type { Reading } from './reading.ts';

const text = defineText(
  {
    separator: (line: string) => `Is “${line}” one number, or is the separator between columns in it?`,
    oneColumn: 'One number',
    severalColumns: 'Separate columns',
    header: (line: string, cells: string) => `Does line ${line} (${cells}) hold column names or data?`,
    names: 'Column names',
    data: 'Data',
    decimal: (cell: string, line: string, columns: string) =>
      `“${cell}” in line ${line} (${columns}) could have a decimal mark or a thousands separator. Which is it?`,
    decimals: (value: string) => `Decimals: ${value}`,
    thousands: (value: string) => `Thousands: ${value}`,
    sentinel: (values: number[], count: string, columns: string) =>
      `${values.join(' and ')} ${values.length > 1 ? 'appear' : 'appears'} ${count === '1' ? 'once' : `${count} times`}, far from the other values of ${columns}. ${values.length > 1 ? 'Do they' : 'Does it'} mean missing?`,
    missing: (several: boolean): string => (several ? 'Yes, they mean missing' : 'Yes, it means missing'),
    real: (several: boolean): string => (several ? 'No, they are real values' : 'No, it is a real value'),
  },
  {
    separator: (line) => `「${line}」は1つの数値ですか、それとも区切り文字で分かれた複数の列ですか？`,
    oneColumn: '1つの数値',
    severalColumns: '複数の列',
    header: (line, cells) => `${line} 行目（${cells}）は列名ですか、データですか？`,
    names: '列名',
    data: 'データ',
    decimal: (cell, line, columns) =>
      `${line} 行目（${columns}）の「${cell}」の記号は、小数点ですか、桁区切りですか？`,
    decimals: (value) => `小数点（${value}）`,
    thousands: (value) => `桁区切り（${value}）`,
    sentinel: (values, count, columns) =>
      `${columns}に、ほかの値からかけ離れた ${values.join('、')} が ${count} 回現れます。欠損を表す値ですか？`,
    missing: () => 'はい、欠損です',
    real: () => 'いいえ、実際の値です',
  },
);

function wordingOf(
  store: Store,
  question: Question,
  summary: TableSummary,
  options: ReadOptions,
): [string, [string, ReadOptions][]] {
  const t = text(store);
  const names = columnList(store, summary, 'columns' in question ? question.columns : []);
  switch (question.about) {
    case 'separator':
      return [
        t.separator(question.text),
        [
          [t.oneColumn, { separator: 'none' }],
          [t.severalColumns, { separator: question.separator }],
        ],
      ];
    case 'header':
      return [
        t.header(n(question.line), question.text),
        [
          [t.names, { headerLine: question.line }],
          [t.data, { headerLine: 0 }],
        ],
      ];
    case 'decimal': {
      const comma = question.text.includes(',') || question.text.includes('，');
      return [
        t.decimal(question.text, n(question.line), names),
        [
          [t.decimals(question.text.replace(/[,，]/, '.')), { decimal: comma ? 'comma' : 'point' }],
          [t.thousands(question.text.replace(/[.,，．]/, '')), { decimal: comma ? 'point' : 'comma' }],
        ],
      ];
    }
    case 'sentinel': {
      const answer = (missing: boolean): ReadOptions => ({
        sentinels: {
          ...options.sentinels,
          ...Object.fromEntries(question.values.map((value) => [value, missing])),
        },
      });
      return [
        t.sentinel(question.values, n(question.count), names),
        [
          [t.missing(question.values.length > 1), answer(true)],
          [t.real(question.values.length > 1), answer(false)],
        ],
      ];
    }
  }
}

export interface ReadingProps {
  readonly reading: Reading;
  /** Reads the file again with other options. */
  readonly choose: (patch: ReadOptions) => void;
}

/** What stands between a file and the stage: the first open question, or else a problem. */
export function Questions({ reading, choose }: ReadingProps): JSX.Element | null {
  const store = useStore();
  if (!reading.report) return null;
  const { summary, problem, encodings } = reading.report;
  if (summary?.questions[0]) {
    const [question, answers] = wordingOf(store, summary.questions[0], summary, reading.source.options);
    return (
      <div class="group question">
        <p role="alert">{question}</p>
        <div class="row">
          {answers.map(([label, patch]) => (
            <Button key={label} label={label} onClick={() => choose(patch)} />
          ))}
        </div>
      </div>
    );
  }
  return (
    problem && (
      <>
        <p class="problem" role="alert">
          {describeProblem(store, problem)}
        </p>
        {encodings.length > 0 && (
          <div class="encodings">
            {encodings.map(({ encoding, sample, readable }) => (
              <button
                key={encoding}
                type="button"
                class="button"
                data-readable={readable}
                onClick={() => choose({ encoding })}
              >
                <b>{encoding}</b> <span>{sample}</span>
              </button>
            ))}
          </div>
        )}
      </>
    )
  );
}
