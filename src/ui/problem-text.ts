import type { Problem, ProblemParams } from '../data/problem.ts';
import { formatCount } from './format.ts';
import { defineText } from './language.ts';

type P = ProblemParams;

const n = (value: P[string]): string => formatCount(Number(value));

const text = defineText(
  {
    linkValue: (p: P) => `The link’s “${p.key}=${p.value}” cannot be used, so the default is shown instead.`,
    linkRange: (p: P) =>
      `The link’s “${p.key}=${p.value}” is not a whole number from ${n(p.least)} to ${n(p.most)}, so the default is shown instead.`,
    linkKey: (p: P) => `The link’s “${p.key}” is not a setting, so it was ignored.`,
    linkVersion: (p: P) =>
      `The link says “v=${p.value}”, which this release does not know. It may look different here.`,
    linkCut: () =>
      'This link was cut short on its way here, so this is not the run that was shared. Ask for the whole link.',
    linkTooLong: (p: P) =>
      `These points are too many for a link, which holds up to ${n(p.limit)} characters. No link was made. Send the file or an exported picture instead.`,
    fieldRange: (p: P) => `${p.label}: “${p.text}” is not a whole number from ${n(p.least)} to ${n(p.most)}.`,
    fieldNumber: (p: P) => `${p.label}: “${p.text}” is not a number. Write it like 12.5 or -3.`,
    tooManyCentroids: (p: P) => `There can be at most ${n(p.limit)} centroids.`,
    tooManyMarks: (p: P) => `A drawing holds at most ${n(p.limit)} marks of the brush. Undo some to go on.`,
    tooFewPoints: (p: P) => `k is ${n(p.k)}, which is more than the number of points (${n(p.count)}).`,
    tooClose: (p: P) =>
      `The points are less than ${p.limit} apart, which is too close to compare. Scale them up.`,
    worksheetTooLarge: (p: P) =>
      `That would be more than ${n(p.limit)} distances. Copy one iteration at a time.`,
    clipboard: () => 'The browser did not allow copying. Select the text and copy it by hand.',
    notLoaded: () => 'This part of the page could not be loaded. Check the connection and reload.',
    workerCrashed: () => 'The computation kept crashing, perhaps for lack of memory. Try fewer points.',
    unexpected: (p: P) => `Something went wrong: ${p.message}`,
  },
  {
    linkValue: (p) => `リンクの「${p.key}=${p.value}」は使えないため、既定値で表示しています。`,
    linkRange: (p) =>
      `リンクの「${p.key}=${p.value}」は ${n(p.least)}〜${n(p.most)} の整数ではないため、既定値で表示しています。`,
    linkKey: (p) => `リンクの「${p.key}」という設定はないため、無視しました。`,
    linkVersion: (p) => `リンクの「v=${p.value}」はこの版では未対応です。表示が異なる場合があります。`,
    linkCut: () =>
      'リンクが途中で切れているため、共有された内容とは異なります。リンク全体を送り直してもらってください。',
    linkTooLong: (p) =>
      `点が多すぎてリンク（最大 ${n(p.limit)} 文字）に収まらないため、リンクは作成していません。ファイルか書き出した画像を送ってください。`,
    fieldRange: (p) =>
      `${p.label}：「${p.text}」は使えません。${n(p.least)}〜${n(p.most)} の整数を入力してください。`,
    fieldNumber: (p) =>
      `${p.label}：「${p.text}」は数値ではありません。12.5 や -3 のように入力してください。`,
    tooManyCentroids: (p) => `重心は ${n(p.limit)} 個までです。`,
    tooManyMarks: (p) =>
      `ブラシで描けるのは ${n(p.limit)} 点までです。続けるには、いくつか元に戻してください。`,
    tooFewPoints: (p) => `k（${n(p.k)}）が点の数（${n(p.count)}）を超えています。`,
    tooClose: (p) => `点どうしの距離が ${p.limit} 未満で、近すぎて比較できません。値を拡大してください。`,
    worksheetTooLarge: (p) => `距離の数が ${n(p.limit)} を超えます。反復ごとにコピーしてください。`,
    clipboard: () => 'ブラウザがコピーを許可しませんでした。テキストを選択して手動でコピーしてください。',
    notLoaded: () => 'ページの一部を読み込めませんでした。接続を確認して再読み込みしてください。',
    workerCrashed: () =>
      '計算が繰り返し異常終了しました。メモリ不足の可能性があります。点の数を減らしてください。',
    unexpected: (p) => `問題が発生しました：${p.message}`,
  },
);

/** Puts a problem into the user's language, or returns null if its code belongs to another part of the page. */
type Wording = (problem: Problem) => string | null;

const wordings: Wording[] = [
  ({ code, params }) =>
    (text() as Record<string, ((params: P) => string) | undefined>)[code]?.(params) ?? null,
];

/** Lets a part of the page that is loaded later bring the words for its own problems. */
export function addWording(wording: Wording): void {
  wordings.push(wording);
}

export function describeProblem(problem: Problem): string {
  const known = wordings.map((wording) => wording(problem)).find((sentence) => sentence !== null);
  return known ?? text().unexpected({ message: problem.code });
}
