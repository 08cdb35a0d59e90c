import { sum } from 'd3-array';
import type { ComponentChildren, JSX } from 'preact';
import { counted, formatCount } from '../../ui/format.ts';
import { defineText } from '../../ui/language.ts';
import { useStore } from '../../ui/store.ts';
import type { Results } from '../../worker/results/describe.ts';
import { describeCluster, type Phrase } from './description.ts';
import { formatShare, percentOf } from './figures.ts';
import { type Badge, Tag } from './Tag.tsx';

const text = defineText(
  {
    rows: (count: number) => counted(count, 'row'),
    average: 'Near the average in every clustered column.',
    empty: 'No row belongs to this cluster.',
    others: 'Not clustered',
    far: (count: number): string =>
      count === 1
        ? 'This is one row far from all others, not a segment. It may be an error.'
        : 'These are a few rows far from all others, not a segment. They may be errors.',
  },
  {
    rows: (count) => `${formatCount(count)} 行`,
    average: 'どの列も全体の平均に近い値です。',
    empty: 'このクラスタに属する行はありません。',
    others: '使っていない列',
    far: () => 'ほかから大きく離れた少数の行で、セグメントとはいえません。入力ミスかもしれません。',
  },
);

const MOST_PHRASES = { clustered: 3, others: 2 };
const SIGNS = { high: '▲', low: '▼', category: '●' };

function Phrases({ phrases }: { phrases: Phrase[] }): JSX.Element {
  return (
    <ul class="phrases">
      {phrases.map(({ claim, evidence, direction }) => (
        <li key={claim}>
          <i aria-hidden="true">{SIGNS[direction]}</i>
          <span>
            {claim} <small>{evidence}</small>
          </span>
        </li>
      ))}
    </ul>
  );
}

interface CardsProps {
  readonly results: Results;
  readonly badges: readonly Badge[];
  /** What the page has in place of a plain name, and at the foot of a card. */
  readonly name?: (cluster: number) => ComponentChildren;
  readonly actions?: (cluster: number) => ComponentChildren;
}

function Card({ results, badges, name, actions, cluster }: CardsProps & { cluster: number }): JSX.Element {
  const store = useStore();
  const t = text(store);
  const size = results.sizes[cluster];
  const share = size / sum(results.sizes);
  const own = describeCluster(store, results.clustered, cluster, MOST_PHRASES.clustered);
  const others = describeCluster(store, results.others, cluster, MOST_PHRASES.others);
  return (
    <li class="segment">
      <div class="segment-name">
        <Tag badge={badges[cluster]} short={Boolean(name)} />
        {name?.(cluster)}
      </div>
      <p class="segment-size">
        <b>{formatShare(share)}</b>
        <svg aria-hidden="true">
          <rect class="track" width="100%" height="100%" rx={3} />
          <rect width={percentOf(share)} height="100%" rx={3} fill={badges[cluster].colour} />
        </svg>
        {t.rows(size)}
      </p>
      {own.length > 0 ? <Phrases phrases={own} /> : <p>{size > 0 ? t.average : t.empty}</p>}
      {others.length > 0 && (
        <div>
          <p class="note">{t.others}</p>
          <Phrases phrases={others} />
        </div>
      )}
      {results.far.some((far) => far.cluster === cluster) && <p class="far">{t.far(size)}</p>}
      {actions?.(cluster)}
    </li>
  );
}

/** A card for each cluster: its name, its size, and what sets it apart. */
export function Cards(props: CardsProps): JSX.Element {
  return (
    <ul class="segments">
      {props.badges.map((_, cluster) => (
        <Card key={cluster} {...props} cluster={cluster} />
      ))}
    </ul>
  );
}
