import type { JSX } from 'preact';
import { threeColumns } from '../../data/prepare/space.ts';
import { Select, Switch } from '../controls/Choices.tsx';
import { formatPercent } from '../format.ts';
import { defineText } from '../language.ts';
import { columnName } from '../names.ts';
import { useStore } from '../store.ts';

const text = defineText(
  {
    title: 'Picture',
    kinds: { components: 'Principal components', columns: 'Two columns' },
    threeColumns: 'Three columns',
    sides: ['Across', 'Up', 'Depth'],
    variance: (count: number, share: string) =>
      `These ${count === 2 ? 'two' : 'three'} components show ${share} of the variance.`,
    all: (count: number) => `The clustering uses all ${count} columns.`,
  },
  {
    title: '表示する軸',
    kinds: { components: '主成分', columns: '2つの列' },
    threeColumns: '3つの列',
    sides: ['横軸', '縦軸', '奥行き'],
    variance: (count, share) => `この${count}つの主成分で、分散の ${share} を表しています。`,
    all: (count) => `クラスタリングには ${count} 列すべてを使います。`,
  },
);

/** The plane or the space in which points of more than two dimensions are drawn. */
export function Axes(): JSX.Element | null {
  const store = useStore();
  const t = text(store);
  const view = store.display.drawing.value;
  if (!view || view.dimensions <= 2) return null;
  const axes = store.view.axes.value;
  const turned = store.view.angle.value !== null;
  const drawn = ((turned && view.space) || view.plane).axes;
  const columns = axes && (turned ? threeColumns(axes) : axes.slice(0, 2));
  const sides = t.sides.slice(0, turned ? 3 : 2);
  const names = Object.fromEntries(
    Array.from({ length: view.dimensions }, (_, column) => [column, columnName(view, column)]),
  );
  const choose = (side: number, column: number): void => {
    // Choosing another side's column swaps the two.
    const swapped = columns?.map((other, i) =>
      i === side ? column : other === column ? columns[side] : other,
    );
    store.view.set({ axes: swapped?.slice(0, sides.length) ?? null, zoom: null });
  };
  return (
    <div class="group">
      <Switch
        label={t.title}
        value={axes ? 'columns' : 'components'}
        options={turned ? { ...t.kinds, columns: t.threeColumns } : t.kinds}
        onChange={(kind) => store.view.set({ axes: kind === 'columns' ? [0, 1] : null, zoom: null })}
      />
      {columns && (
        <div class="row">
          {sides.map((label, side) => (
            <Select
              key={side}
              label={label}
              value={`${columns[side]}`}
              options={names}
              onChange={(column) => choose(side, Number(column))}
            />
          ))}
        </div>
      )}
      <p class="note">
        {drawn.kind === 'components' &&
          t.variance(sides.length, formatPercent(drawn.variance.reduce((sum, share) => sum + share)))}{' '}
        {t.all(view.dimensions)}
      </p>
    </div>
  );
}
