import type { HomeworkProblems, Problem } from '../../data/problem.ts';
import type { Box } from '../../data/typed/exercise.ts';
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
    'typed-unfinished': (p) => `“${p.text}” is unfinished: nothing follows it.`,
    'typed-ambiguous-dash': (p) =>
      `the dash in “${p.text}” could be a minus sign or a bullet. Put a minus sign next to its number, or take the bullets away.`,
    'typed-ragged': (p) => `“${p.text}” has ${counted(p.found, 'value')}, but the others have ${p.expected}.`,
    'typed-too-many-points': (p) =>
      `that is more than ${formatCount(p.limit)} points. Open larger sets under “My data”.`,
    'typed-too-many-dimensions': (p) =>
      `that is more than ${p.limit} dimensions. Open wider sets under “My data”.`,
    'typed-too-many-clusters': (p) => `that is more than ${p.limit} clusters.`,
    'typed-too-long': (p) =>
      `that is more than ${formatCount(p.limit)} characters. Open larger sets under “My data”.`,
    'typed-no-points': () => 'type at least one point.',
    'typed-no-start': () => 'type at least one centroid.',
    'typed-dimensions': (p) => `each has ${counted(p.found, 'value')}, but each point has ${p.expected}.`,
    'typed-unknown-name': (p) => `no point is named ${p.text}.`,
    'typed-shared-name': (p) => `more than one point is named ${p.text}.`,
    'typed-unknown-point': (p) => `${p.text} is not one of the points.`,
    'typed-grouped-twice': (p) => `${p.text} is in the groups twice.`,
    'typed-ungrouped': (p) => `${p.text} is in no group.`,
    'typed-cluster-count': (p) => `k is ${p.expected}, but this gives ${counted(p.found, 'cluster')}.`,
    'typed-start-in-points': (p) => `“${p.text}” gives the start. Move the centroids to the other box.`,
    'typed-distances': () =>
      'this is a table of distances between points, but k-means needs their coordinates.',
    'typed-several-starts': () => 'each part of this question has its own start. Keep one at a time.',
    'typed-label-count': (p) => `there are ${p.found} labels for ${counted(p.expected, 'point')}.`,
    'worksheet-too-large': (p) =>
      `That is more than ${formatCount(p.limit)} cells, too many for the clipboard.`,
  },
  {
    'typed-not-a-number': (p) => `「${p.text}」は数値ではありません。`,
    'typed-missing-value': (p) => `「${p.text}」に値の抜けがあります。`,
    'typed-brackets': (p) => `「${p.text}」の括弧が対応していません。`,
    'typed-ambiguous-comma': (p) =>
      `「${p.text}」のカンマが、区切りか数値の一部か判断できません。小数点はピリオドにし、桁区切りは付けないでください。`,
    'typed-unfinished': (p) => `「${p.text}」の後が書かれていません。`,
    'typed-ambiguous-dash': (p) =>
      `「${p.text}」の「-」が、マイナスか箇条書きの印か判断できません。マイナスは数値の直前に書き、箇条書きの印は消してください。`,
    'typed-ragged': (p) => `「${p.text}」の値は ${p.found} 個ですが、ほかの点は ${p.expected} 個です。`,
    'typed-too-many-points': (p) =>
      `${formatCount(p.limit)} 点を超えています。大きなデータは「自分のデータ」で開いてください。`,
    'typed-too-many-dimensions': (p) =>
      `${p.limit} 次元を超えています。列の多いデータは「自分のデータ」で開いてください。`,
    'typed-too-many-clusters': (p) => `クラスタが ${p.limit} 個を超えています。`,
    'typed-too-long': (p) =>
      `${formatCount(p.limit)} 文字を超えています。大きなデータは「自分のデータ」で開いてください。`,
    'typed-no-points': () => '点を1つ以上入力してください。',
    'typed-no-start': () => '重心を1つ以上入力してください。',
    'typed-dimensions': (p) => `重心は ${p.found} 次元ですが、点は ${p.expected} 次元です。`,
    'typed-unknown-name': (p) => `「${p.text}」という名前の点はありません。`,
    'typed-shared-name': (p) => `「${p.text}」という名前の点が複数あります。`,
    'typed-unknown-point': (p) => `${p.text} は点の一覧にありません。`,
    'typed-grouped-twice': (p) => `${p.text} がグループに2回含まれています。`,
    'typed-ungrouped': (p) => `${p.text} がどのグループにも含まれていません。`,
    'typed-cluster-count': (p) => `k = ${p.expected} とありますが、クラスタは ${p.found} 個です。`,
    'typed-start-in-points': (p) => `「${p.text}」は初期重心です。初期重心の欄へ移してください。`,
    'typed-distances': () => 'これは点どうしの距離の表です。k-means には点の座標が必要です。',
    'typed-several-starts': () => '小問ごとに初期重心が異なります。1つずつ入力してください。',
    'typed-label-count': (p) => `点は ${p.expected} 個ですが、ラベルは ${p.found} 個です。`,
    'worksheet-too-large': (p) => `セルが ${formatCount(p.limit)} 個を超えるため、コピーできません。`,
  },
);

export const boxNames = defineText<Record<Box, string>>(
  { points: 'Points', start: 'Starting centroids' },
  { points: '点', start: '初期重心' },
);

const place = defineText(
  { of: (box: string, line?: number) => (line ? `${box}, line ${line}: ` : `${box}: `) },
  { of: (box, line) => (line ? `${box}の ${line} 行目：` : `${box}：`) },
);

/** A typing mistake, with the box and the line that it is in. */
export function describeMistake(store: Store, problem: Problem, box: Box): string {
  const line = 'line' in problem.params ? problem.params.line : undefined;
  return place(store).of(boxNames(store)[box], line) + describeProblem(store, problem);
}
