import { type Score, type Verdict, verdictOf } from '../../kmeans/measure/verdict.ts';
import { defineText, type Speaker } from '../../ui/language.ts';

const text = defineText(
  {
    suggested: (k: number) => `k = ${k} is suggested.`,
    clear: 'The case is clear: each cluster stands apart from its neighbours.',
    likely: 'The case is fair: the groups are real, though not all are sharply divided.',
    unsettled: (highest: number) => `No k up to ${highest} stands out.`,
    whyUnsettled: (k: number) =>
      `The points do form groups, but they overlap, or are not round, or there are more of them. k = ${k} scores best.`,
    none: (highest: number) => `The data shows no real clusters for k up to ${highest}.`,
    whyNone: (k: number) =>
      `Any k just cuts one cloud into pieces. If you need segments, k = ${k} cuts it best.`,
    few: (count: number) => `Among only ${count} points, a narrow gap would not show.`,
    alike: 'All the points are the same, so they are one cluster.',
    others: (ks: number[]) => `Also worth a look: k = ${ks.join(' and ')}.`,
    atEdge: 'That is the highest tried, so try further.',
    cancelled: (reached: number) => `Cancelled${reached > 0 ? ` after k = ${reached}` : ''}.`,
    soFar: (k: number) => `So far, k = ${k} scores best.`,
    goOn: 'Press Choose k to go on.',
  },
  {
    suggested: (k) => `おすすめは k = ${k} です。`,
    clear: 'どのクラスタも隣とはっきり分かれています。',
    likely: 'まとまりは確かにありますが、境目があいまいな所もあります。',
    unsettled: (highest) => `k = ${highest} までに、際立って良い k はありません。`,
    whyUnsettled: (k) =>
      `まとまりはありますが、重なっているか、丸くないか、数がもっと多いようです。評価が最も高いのは k = ${k} です。`,
    none: (highest) => `k = ${highest} までに、はっきりしたクラスタは見当たりません。`,
    whyNone: (k) => `どの k でも1つの塊を切り分けているだけです。それでも分けるなら k = ${k} が最適です。`,
    few: (count) => `点が ${count} 個しかないため、狭いすき間は見分けられません。`,
    alike: 'すべての点が同じなので、クラスタは1つです。',
    others: (ks) => `次の候補は k = ${ks.join('、')} です。`,
    atEdge: '試した範囲の上限なので、さらに大きい k も試してください。',
    cancelled: (reached) => `${reached > 0 ? `k = ${reached} まで計算して` : ''}キャンセルしました。`,
    soFar: (k) => `ここまででは k = ${k} の評価が最も高くなっています。`,
    goOn: '「k を選ぶ」を押すと続きを計算します。',
  },
);

/** With fewer points, groups six standard deviations apart are often missed. */
const FEW_POINTS = 30;

export interface Advice {
  readonly headline: string;
  readonly reasons: string;
  /** The k to offer, if there is one. */
  readonly k: number | null;
  /** Whether it is offered as the data's own k, and not merely as the best cut. */
  readonly suggested: boolean;
}

function sentencesFor(
  store: Speaker,
  { k, clarity, others }: Verdict,
  highest: number,
  count: number,
): string[] {
  const t = text(store);
  const opening = {
    clear: [t.suggested(k), t.clear],
    likely: [t.suggested(k), t.likely],
    unsettled: [t.unsettled(highest), t.whyUnsettled(k)],
    none: [t.none(highest), t.whyNone(k)],
  };
  return [
    ...opening[clarity],
    ...(clarity !== 'none' && k === highest && highest < count ? [t.atEdge] : []),
    ...(others.length > 0 ? [t.others(others)] : []),
    ...(clarity === 'none' && count < FEW_POINTS ? [t.few(count)] : []),
  ];
}

/** What to make of the scores of `count` points, once the work on every k up to `highestK` has ended or been cancelled. */
export function adviceOn(store: Speaker, scores: readonly Score[], highestK: number, count: number): Advice {
  const t = text(store);
  const verdict = verdictOf(scores);
  const k = verdict.k > 1 ? verdict.k : null;
  const advice = ([headline, ...reasons]: string[], suggested = false): Advice => ({
    headline,
    reasons: reasons.join(store.language.value === 'ja' ? '' : ' '),
    k,
    suggested,
  });
  if (scores.length < Math.min(highestK, count)) {
    return advice([t.cancelled(scores.length), ...(k ? [t.soFar(k)] : []), t.goOn]);
  }
  if (!k) return advice([t.alike]);
  const suggested = verdict.clarity === 'clear' || verdict.clarity === 'likely';
  return advice(sentencesFor(store, verdict, scores.length, count), suggested);
}
