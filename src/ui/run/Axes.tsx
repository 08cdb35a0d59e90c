import type { JSX } from 'preact';
import { Select, Switch } from '../controls/Choices.tsx';
import { formatPercent } from '../format.ts';
import { defineText } from '../language.ts';
import { columnName } from '../names.ts';
import { useStore } from '../store.ts';

const text = defineText(
  {
    title: 'Picture',
    kinds: { components: 'Principal components', columns: 'Two columns' },
    sides: ['Across', 'Up'],
    variance: (share: string) => `These two components show ${share} of the variance.`,
    all: (count: number) => `The clustering uses all ${count} columns.`,
  },
  {
    title: '表示する軸',
    kinds: { components: '主成分', columns: '2つの列' },
    sides: ['横軸', '縦軸'],
    variance: (share) => `この2つの主成分で、分散の ${share} を表しています。`,
    all: (count) => `クラスタリングには ${count} 列すべてを使います。`,
  },
);

/** The plane in which points of more than two dimensions are drawn. */
export function Axes(): JSX.Element | null {
  const store = useStore();
  const t = text(store);
  const view = store.display.drawing.value;
  if (!view || view.dimensions <= 2) return null;
  const axes = store.view.axes.value;
  const drawn = view.plane.axes;
  const names = Object.fromEntries(
    Array.from({ length: view.dimensions }, (_, column) => [column, columnName(view, column)]),
  );
  const choose = (side: number, column: number): void => {
    // Choosing the other side's column swaps the two.
    const other = axes?.[1 - side] === column ? axes[side] : (axes?.[1 - side] ?? 0);
    store.view.set({ axes: side === 0 ? [column, other] : [other, column], zoom: null });
  };
  return (
    <div class="group">
      <Switch
        label={t.title}
        value={axes ? 'columns' : 'components'}
        options={t.kinds}
        onChange={(kind) => store.view.set({ axes: kind === 'columns' ? [0, 1] : null, zoom: null })}
      />
      {axes && (
        <div class="row">
          {t.sides.map((label, side) => (
            <Select
              key={side}
              label={label}
              value={`${axes[side]}`}
              options={names}
              onChange={(column) => choose(side, Number(column))}
            />
          ))}
        </div>
      )}
      <p class="note">
        {drawn.kind === 'components' && t.variance(formatPercent(drawn.variance[0] + drawn.variance[1]))}{' '}
        {t.all(view.dimensions)}
      </p>
    </div>
  );
}
