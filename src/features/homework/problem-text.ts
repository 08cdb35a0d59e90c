import type { HomeworkProblems, Problem } from '../../data/problem.ts';
import type { Store } from '../../state/store.ts';
import { counted, formatCount } from '../../ui/format.ts';
import { defineText } from '../../ui/language.ts';
import type { Wordings } from '../../ui/problem-text.ts';
import { describeProblem } from '../../ui/problem-text.ts';

export const homeworkProblems = defineText<Wordings<HomeworkProblems>>(
  {
    'typed-not-a-number': (p) => `“${p.text}” is not a number.`,
    'typed-missing-value': (p) => `a value is missing in “${p.text}”.`,
    'typed-brackets': (p) => `the brackets in “${p.text}” do not match.`,
    'typed-ambiguous-comma': (p) =>
      `a comma in “${p.text}” could separate values or be part of one. Write decimals with a point, and no thousands separators.`,
    'typed-transposed': (p) =>
      `“${p.text}” looks like one axis of all the points. Write one point on each line.`,
    'typed-ragged': (p) => `“${p.text}” has ${counted(p.found, 'value')}, but the others have ${p.expected}.`,
    'typed-too-many-points': (p) =>
      `that is more than ${p.limit} points. Open larger sets under “Your own table”.`,
    'typed-too-many-dimensions': (p) =>
      `that is more than ${p.limit} dimensions. Open wider sets under “Your own table”.`,
    'homework-no-points': () => 'type at least one point.',
    'homework-no-centroids': () => 'type at least one centroid.',
    'homework-dimensions': (p) => `each has ${counted(p.found, 'value')}, but each point has ${p.expected}.`,
    'worksheet-too-large': (p) =>
      `That would be more than ${formatCount(p.limit)} distances. Copy one iteration at a time.`,
  },
  {
    'typed-not-a-number': (p) => `「${p.text}」は数値ではありません。`,
    'typed-missing-value': (p) => `「${p.text}」に値の抜けがあります。`,
    'typed-brackets': (p) => `「${p.text}」の括弧が対応していません。`,
    'typed-ambiguous-comma': (p) =>
      `「${p.text}」のカンマが、区切りか数値の一部か判断できません。小数点はピリオドにし、桁区切りは付けないでください。`,
    'typed-transposed': (p) =>
      `「${p.text}」は1つの軸の値を並べたものに見えます。1行に1点ずつ書いてください。`,
    'typed-ragged': (p) => `「${p.text}」の値は ${p.found} 個ですが、ほかの点は ${p.expected} 個です。`,
    'typed-too-many-points': (p) =>
      `${p.limit} 点を超えています。大きなデータは「手持ちのデータ」で開いてください。`,
    'typed-too-many-dimensions': (p) =>
      `${p.limit} 次元を超えています。列の多いデータは「手持ちのデータ」で開いてください。`,
    'homework-no-points': () => '点を1つ以上入力してください。',
    'homework-no-centroids': () => '重心を1つ以上入力してください。',
    'homework-dimensions': (p) => `重心は ${p.found} 次元ですが、点は ${p.expected} 次元です。`,
    'worksheet-too-large': (p) =>
      `距離の数が ${formatCount(p.limit)} を超えます。反復ごとにコピーしてください。`,
  },
);

const place = defineText(
  { of: (box: string, line?: number) => (line ? `${box}, line ${line}: ` : `${box}: `) },
  { of: (box, line) => (line ? `${box}の ${line} 行目：` : `${box}：`) },
);

/** A typing mistake, with the box and the line that it is in. */
export function describeMistake(store: Store, problem: Problem, box: string): string {
  const line = 'line' in problem.params ? problem.params.line : undefined;
  return place(store).of(box, line) + describeProblem(store, problem);
}
